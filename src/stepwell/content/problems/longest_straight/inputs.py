def generate(rng, size):
    spread = size // 2 + 1
    return ([rng.randint(-spread, spread) for _ in range(size)],)


def worst_case(rng, size):
    return ([10**9 - below for below in rng.sample(range(size), size)],)
