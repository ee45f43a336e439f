def generate(rng, size):
    return ([rng.randint(0, size // 2 + 1) for _ in range(size)],)


def worst_case(rng, size):
    return (rng.sample(range(size), size),)
