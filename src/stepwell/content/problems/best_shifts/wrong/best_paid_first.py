def best_shifts(shifts):
    taken = []
    for start, end, pay in sorted(shifts, key=lambda shift: -shift[2]):
        if all(end <= other[0] or other[1] <= start for other in taken):
            taken.append([start, end, pay])
    return sum(pay for _, _, pay in taken)
