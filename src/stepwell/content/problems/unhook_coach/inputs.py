def generate(rng, size):
    size = max(size, 1)
    return [rng.randint(1, size + 5) for _ in range(size)], rng.randint(1, size)


def worst_case(rng, size):
    return [100_000] + [rng.randint(1, 100_000) for _ in range(size - 1)], size // 3 + 1
