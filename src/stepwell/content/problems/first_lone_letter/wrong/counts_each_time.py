tiles = input()
print(next((letter for letter in tiles if tiles.count(letter) == 1), -1))
