def cheapest_cabling(count, quotes):
    group = list(range(count))
    total = 0
    for a, b, price in sorted(quotes, key=lambda quote: quote[2]):
        old, new = group[a], group[b]
        if old != new:
            group = [new if label == old else label for label in group]
            total += price
    return total if len(set(group)) == 1 else -1
