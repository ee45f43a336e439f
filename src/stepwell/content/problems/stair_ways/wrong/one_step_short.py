def stair_ways(steps):
    below, here = 1, 0
    for _ in range(steps):
        below, here = here, (below + here) % 1_000_000_007
    return here
