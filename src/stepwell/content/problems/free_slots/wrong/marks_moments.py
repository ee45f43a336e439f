def free_slots(bookings, closing, shortest):
    taken = [False] * closing + [True]
    for start, end in bookings:
        for moment in range(start, min(end, closing)):
            taken[moment] = True
    slots = []
    free_from = 0
    for moment, is_taken in enumerate(taken):
        if is_taken:
            if moment - free_from >= shortest:
                slots.append([free_from, moment])
            free_from = moment + 1
    return slots
