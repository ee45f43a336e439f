def stair_ways(steps):
    if steps < 2:
        return 1
    return (stair_ways(steps - 1) + stair_ways(steps - 2)) % 1_000_000_007
