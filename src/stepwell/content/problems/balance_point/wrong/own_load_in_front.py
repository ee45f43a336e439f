def balance_point(weights):
    front, behind = 0, sum(weights)
    for at, weight in enumerate(weights):
        behind -= weight
        if front + weight == behind:
            return at
        front += weight
    return -1
