def generate(rng, size):
    return [rng.randint(0, 9) for _ in range(size)], rng.randint(1, size // 2 + 2)


def worst_case(rng, size):
    return list(range(size)), 4
