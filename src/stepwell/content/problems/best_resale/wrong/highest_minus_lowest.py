def best_resale(prices):
    return max(prices) - min(prices) if prices else 0
