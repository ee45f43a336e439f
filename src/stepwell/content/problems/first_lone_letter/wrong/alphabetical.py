from collections import Counter

tiles = input()
counts = Counter(tiles)
print(next((letter for letter in sorted(counts) if counts[letter] == 1), -1))
