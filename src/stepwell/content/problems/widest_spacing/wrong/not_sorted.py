def seats(desks, gap):
    seated, free_from = 0, desks[0]
    for desk in desks:
        if desk >= free_from:
            seated += 1
            free_from = desk + gap
    return seated


def widest_spacing(desks, students):
    low, high = 1, desks[-1] - desks[0]
    while low < high:
        middle = (low + high + 1) // 2
        if seats(desks, middle) >= students:
            low = middle
        else:
            high = middle - 1
    return low
