def generate(rng, size):
    return [rng.randint(0, 6) for _ in range(size)], rng.randint(1, 2 * size + 2)


def worst_case(rng, size):
    return [rng.randint(1, 3) for _ in range(size)], size + 1
