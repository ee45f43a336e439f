def generate(rng, size):
    return ([rng.randint(0, size) for _ in range(size)],)


def worst_case(rng, size):
    return (rng.sample(range(20 * size + 1), size),)
