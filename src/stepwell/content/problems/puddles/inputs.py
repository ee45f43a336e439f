def generate(rng, size):
    return ([rng.randint(0, 5) for _ in range(size)],)
