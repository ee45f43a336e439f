def generate(rng, size):
    departures = sorted(rng.randint(0, 2 * size) for _ in range(rng.randint(0, size)))
    return departures, [rng.randint(0, 2 * size) for _ in range(size)]


def worst_case(rng, size):
    latest = 100 * size
    return list(range(100, latest + 1, 100)), [rng.randint(0, latest) for _ in range(size)]
