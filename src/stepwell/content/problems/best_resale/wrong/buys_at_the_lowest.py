def best_resale(prices):
    if not prices:
        return 0
    day = prices.index(min(prices))
    return max(prices[day:]) - prices[day]
