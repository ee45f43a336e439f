def generate(rng, size):
    spread = size // 2 + 1
    return ([rng.randint(-spread, spread) for _ in range(size)],)


def worst_case(rng, size):
    # One long straight, whose first number is on many of the tiles.
    length = size - size // 3
    tiles = [10**9 - min(below, length - 1) for below in range(size)]
    rng.shuffle(tiles)
    return (tiles,)
