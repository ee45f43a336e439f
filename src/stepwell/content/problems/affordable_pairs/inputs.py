def generate(rng, size):
    return [rng.randint(0, size) for _ in range(size)], rng.randint(0, 2 * size)


def worst_case(rng, size):
    return rng.sample(range(10 * size), size), 10 * size
