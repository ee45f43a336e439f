def affordable_pairs(prices, limit):
    pairs = 0
    for i in range(len(prices)):
        for j in range(i):
            if prices[i] + prices[j] <= limit:
                pairs += 1
    return pairs
