def longest_straight(tiles):
    numbers = set(tiles)
    longest = 1
    for first in numbers:
        if first - 1 not in numbers:
            length = 1
            while first + length in numbers:
                length += 1
            longest = max(longest, length)
    return longest
