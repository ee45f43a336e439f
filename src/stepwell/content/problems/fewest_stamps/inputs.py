def generate(rng, size):
    return [rng.randint(1, 9) for _ in range(rng.randint(0, 4))], rng.randint(size, 2 * size)


def worst_case(rng, size):
    return [1, 5, 8], size
