def best_shifts(shifts):
    shifts = sorted(shifts, key=lambda shift: shift[1])
    ending_with = []
    for index, (start, _, pay) in enumerate(shifts):
        before = 0
        for earlier in range(index):
            if shifts[earlier][1] <= start:
                before = max(before, ending_with[earlier])
        ending_with.append(before + pay)
    return max(ending_with, default=0)
