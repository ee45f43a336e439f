def best_stretch(profits):
    best = None
    for start in range(len(profits)):
        total = 0
        for profit in profits[start:]:
            total += profit
            if best is None or total > best:
                best = total
    return best
