def most_snacks(prices, budget):
    left = list(prices)
    bought = 0
    while left:
        cheapest = min(left)
        if cheapest > budget:
            break
        left.remove(cheapest)
        budget -= cheapest
        bought += 1
    return bought
