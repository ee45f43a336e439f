def generate(rng, size):
    return ([rng.randint(0, 2) for _ in range(size)],)


def worst_case(rng, size):
    return ([2 - at % 3 for at in range(size)],)
