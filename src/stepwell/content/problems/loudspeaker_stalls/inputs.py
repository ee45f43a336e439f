def generate(rng, size):
    most = rng.choice([5, 20]) if size <= 32 else 1_000_000_000
    return ([rng.randint(0, most) for _ in range(size)],)


def worst_case(rng, size):
    return ([rng.randint(0, 1_000_000_000) for _ in range(size)],)
