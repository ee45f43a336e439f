def generate(rng, size):
    return ([rng.randint(0, 9) for _ in range(size)],)


def worst_case(rng, size):
    return ([rng.randint(0, 100_000) for _ in range(size)],)
