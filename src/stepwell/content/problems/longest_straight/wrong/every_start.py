def longest_straight(tiles):
    numbers = set(tiles)
    longest = 0
    for first in numbers:
        length = 1
        while first + length in numbers:
            length += 1
        longest = max(longest, length)
    return longest
