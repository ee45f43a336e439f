from collections import Counter


def can_spell(tiles, word):
    left = Counter(tiles)
    for letter in word:
        if left[letter] == 0:
            return False
        left[letter] -= 1
    return True
