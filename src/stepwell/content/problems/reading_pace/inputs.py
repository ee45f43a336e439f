def generate(rng, size):
    return [rng.randint(1, 12) for _ in range(size)], rng.randint(1, size + 1)


def worst_case(rng, size):
    return [rng.randint(1, 1_000_000) for _ in range(size)], size // 8 + 1
