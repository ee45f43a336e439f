def generate(rng, size):
    return ([rng.randint(0, 9) for _ in range(size)],)
