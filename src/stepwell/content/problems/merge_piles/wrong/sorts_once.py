def merge_piles(piles):
    piles = sorted(piles)
    seconds = 0
    for i in range(1, len(piles)):
        piles[i] += piles[i - 1]
        seconds += piles[i]
    return seconds
