def generate(rng, size):
    return ([rng.randint(0, 7) for _ in range(size)],)


def worst_case(rng, size):
    return (list(range(1, size + 1)),)
