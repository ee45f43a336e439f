def generate(rng, size):
    return [10 * rng.randint(0, 5) for _ in range(size)], 10 * rng.randint(1, 3)
