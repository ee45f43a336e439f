def balance_point(weights):
    front, behind = 0, sum(weights)
    for at, weight in enumerate(weights):
        behind -= weight
        if front == behind and 0 < at < len(weights) - 1:
            return at
        front += weight
    return -1
