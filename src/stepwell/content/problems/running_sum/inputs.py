def generate(rng, size):
    return ([rng.randint(-9, 9) for _ in range(size)],)
