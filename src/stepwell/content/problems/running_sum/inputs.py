def generate(rng, size):
    return ([rng.randint(-9, 9) for _ in range(size)],)


def worst_case(rng, size):
    return ([-100_000, 100_000] + [rng.randint(0, 100_000) for _ in range(size - 2)],)
