def generate(rng, size):
    return ([rng.randint(-2, size) for _ in range(size)],)


def worst_case(rng, size):
    return ([2 * index + rng.randint(0, 9) for index in range(size)],)
