def best_resale(prices):
    best = 0
    lowest = float("inf")
    for price in prices:
        best = max(best, price - lowest)
        lowest = min(lowest, price)
    return best
