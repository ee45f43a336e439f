def generate(rng, size):
    return ([rng.randint(1, size + 3) for _ in range(size)],)


def worst_case(rng, size):
    return ([rng.randint(1, 10**9) for _ in range(size)],)
