def generate(rng, size):
    return (sorted(rng.randint(0, size) for _ in range(size)),)
