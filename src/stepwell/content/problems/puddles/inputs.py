def generate(rng, size):
    return ([rng.randint(0, 5) for _ in range(size)],)


def worst_case(rng, size):
    # Walls that get lower and lower, with a dip between each and the next.
    walls = range(10 * size, 0, -10)
    return ([rng.randrange(wall) if at % 2 else wall for at, wall in enumerate(walls)],)
