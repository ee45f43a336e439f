def balance_bags(weights):
    gap = 0
    for weight in sorted(weights, reverse=True):
        gap = abs(gap - weight)
    return gap == 0
