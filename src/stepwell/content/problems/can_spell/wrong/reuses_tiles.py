def can_spell(tiles, word):
    return all(letter in tiles for letter in word)
