def cheapest_crossing(tolls):
    paid = 0
    place = -1
    while place + 2 < len(tolls):
        place += 1 if tolls[place + 1] < tolls[place + 2] else 2
        paid += tolls[place]
    return paid
