def seats(desks, gap):
    seated, free_from = 0, desks[0]
    for desk in desks:
        if desk >= free_from:
            seated += 1
            free_from = desk + gap
    return seated


def widest_spacing(desks, students):
    desks = sorted(desks)
    gap = 1
    while seats(desks, gap + 1) >= students:
        gap += 1
    return gap
