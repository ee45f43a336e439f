def generate(rng, size):
    return (min(size, 12),)


def worst_case(rng, size):
    return (size,)
