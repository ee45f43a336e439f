def longest_straight(tiles):
    tiles = sorted(tiles)
    longest = length = 0
    for i in range(len(tiles)):
        length = length + 1 if i > 0 and tiles[i] == tiles[i - 1] + 1 else 1
        longest = max(longest, length)
    return longest
