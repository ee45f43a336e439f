def next_lineup(shirts):
    pivot = len(shirts) - 2
    while pivot >= 0 and shirts[pivot] >= shirts[pivot + 1]:
        pivot -= 1
    if pivot >= 0:
        higher = len(shirts) - 1
        while shirts[higher] <= shirts[pivot]:
            higher -= 1
        shirts[pivot], shirts[higher] = shirts[higher], shirts[pivot]
        return shirts
    return shirts[::-1]
