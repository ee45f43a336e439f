def can_spell(tiles, word):
    return sorted(tiles) == sorted(word)
