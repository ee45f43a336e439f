def generate(rng, size):
    spread = size // 2 + 1
    return ([rng.randint(-spread, spread) for _ in range(size)],)
