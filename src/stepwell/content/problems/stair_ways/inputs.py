def generate(rng, size):
    return (rng.randint(size // 2, size),)


def worst_case(rng, size):
    return (size,)
