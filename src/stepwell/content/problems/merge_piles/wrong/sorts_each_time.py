def merge_piles(piles):
    piles = list(piles)
    seconds = 0
    while len(piles) > 1:
        piles.sort(reverse=True)
        merged = piles.pop() + piles.pop()
        seconds += merged
        piles.append(merged)
    return seconds
