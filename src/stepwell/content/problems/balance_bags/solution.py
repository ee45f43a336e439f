def balance_bags(weights):
    half, odd = divmod(sum(weights), 2)
    if odd:
        return False
    possible = [True] + [False] * half
    for weight in weights:
        for load in range(half, weight - 1, -1):
            if possible[load - weight]:
                possible[load] = True
    return possible[half]
