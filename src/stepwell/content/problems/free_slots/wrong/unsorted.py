def free_slots(bookings, closing, shortest):
    slots = []
    free_from = 0
    for start, end in bookings:
        free_until = min(start, closing)
        if free_until - free_from >= shortest:
            slots.append([free_from, free_until])
        free_from = max(free_from, end)
    if closing - free_from >= shortest:
        slots.append([free_from, closing])
    return slots
