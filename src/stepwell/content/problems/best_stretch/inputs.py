def generate(rng, size):
    highest = rng.choice([-1, 0, 9, 9, 9])
    return ([rng.randint(-9, highest) for _ in range(size)],)


def worst_case(rng, size):
    return ([rng.randint(-100_000, 100_000) for _ in range(size)],)
