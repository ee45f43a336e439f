def generate(rng, size):
    return [rng.randint(-3, 4) for _ in range(size)], rng.randint(-3, 4)
