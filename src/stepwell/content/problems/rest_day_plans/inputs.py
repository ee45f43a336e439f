def generate(rng, size):
    return (min(size, 12),)
