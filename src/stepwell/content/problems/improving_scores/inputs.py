def generate(rng, size):
    return ([rng.randint(-2, size) for _ in range(size)],)


def worst_case(rng, size):
    return ([min(20 * index - 10 * size + rng.randint(0, 90), 100_000) for index in range(size)],)
