def generate(rng, size):
    return (rng.sample(range(100), min(size, 6)),)


def worst_case(rng, size):
    return ([*rng.sample(range(99), size - 1), 99] if size else [],)
