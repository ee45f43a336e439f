def generate(rng, size):
    return [10 * rng.randint(0, 5) for _ in range(size)], 10 * rng.randint(1, 3)


def worst_case(rng, size):
    return [rng.randint(30, 1_440) for _ in range(size)], 30
