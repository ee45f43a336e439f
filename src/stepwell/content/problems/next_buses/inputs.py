def generate(rng, size):
    departures = sorted(rng.randint(0, 2 * size) for _ in range(rng.randint(0, size)))
    return departures, [rng.randint(0, 2 * size) for _ in range(size)]


def worst_case(rng, size):
    return list(range(0, 2 * size, 2)), [rng.randrange(2 * size) for _ in range(size)]
