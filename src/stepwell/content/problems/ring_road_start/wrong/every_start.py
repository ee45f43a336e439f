def ring_road_start(fuel, burn):
    count = len(fuel)
    for start in range(count):
        tank = 0
        for step in range(count):
            depot = (start + step) % count
            tank += fuel[depot] - burn[depot]
            if tank < 0:
                break
        else:
            return start
    return -1
