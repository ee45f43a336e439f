def next_lineup(shirts):
    for left in range(len(shirts) - 2, -1, -1):
        for right in range(len(shirts) - 1, left, -1):
            if shirts[right] > shirts[left]:
                shirts[left], shirts[right] = shirts[right], shirts[left]
                return shirts[: left + 1] + sorted(shirts[left + 1 :])
    return sorted(shirts)
