def affordable_pairs(prices, limit):
    prices = sorted(prices)
    pairs = 0
    left, right = 0, len(prices) - 1
    while left < right:
        if prices[left] + prices[right] <= limit:
            pairs += 1
            left += 1
        else:
            right -= 1
    return pairs
