def generate(rng, size):
    return ([rng.randint(1, size + 3) for _ in range(size)],)
