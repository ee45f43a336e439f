def generate(rng, size):
    return [rng.randint(1, 9) for _ in range(size)], rng.randint(0, 2 * size + 1)


def worst_case(rng, size):
    return list(range(1, size + 1)), size // 2
