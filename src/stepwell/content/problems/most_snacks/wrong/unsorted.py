def most_snacks(prices, budget):
    bought = 0
    for price in prices:
        if price > budget:
            break
        budget -= price
        bought += 1
    return bought
