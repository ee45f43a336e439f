from string import ascii_lowercase

shift = int(input()) % 26
moved = {}
for alphabet in [ascii_lowercase]:
    for place, letter in enumerate(alphabet):
        moved[letter] = alphabet[(place + shift) % 26]
print("".join(moved.get(character, character) for character in input()))
