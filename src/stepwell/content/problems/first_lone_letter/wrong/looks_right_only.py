tiles = input()
print(next(letter for at, letter in enumerate(tiles) if letter not in tiles[at + 1 :]))
