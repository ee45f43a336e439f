def can_spell(tiles, word):
    left = list(tiles)
    for letter in word:
        if letter not in left:
            return False
        left.remove(letter)
    return True
