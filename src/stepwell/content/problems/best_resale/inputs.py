def generate(rng, size):
    return ([rng.randint(1, 3 * size) for _ in range(size)],)


def worst_case(rng, size):
    prices = [rng.randint(1, 10**9) for _ in range(size)]
    return ([10**9, *prices][:size],)
