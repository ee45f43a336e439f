def ring_road_start(fuel, burn):
    if sum(fuel) < sum(burn):
        return -1
    start = tank = 0
    for depot in range(len(fuel)):
        tank += fuel[depot] - burn[depot]
        if tank < 0:
            start, tank = depot + 1, 0
    return start
