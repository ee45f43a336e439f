def generate(rng, size):
    return (min(size, 8),)


def worst_case(rng, size):
    return generate(rng, size)
