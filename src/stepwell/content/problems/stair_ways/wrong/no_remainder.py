def stair_ways(steps):
    below, here = 0, 1
    for _ in range(steps):
        below, here = here, below + here
    return here
