def generate(rng, size):
    return ([rng.randint(0, 9) for _ in range(size)],)


def worst_case(rng, size):
    return ([1_000_000] + [rng.randint(0, 1_000_000) for _ in range(size - 1)],)
