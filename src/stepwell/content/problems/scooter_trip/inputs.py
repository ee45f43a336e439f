def generate(rng, size):
    size = max(size, 1)
    if size > 32:
        return ([rng.randint(0, 20) for _ in range(size)],)
    return ([rng.choice([0, 0, 1, 1, 2, 3, 4]) for _ in range(size)],)


def worst_case(rng, size):
    """Every ride ends one dock short of the last."""
    return ([*range(size - 2, -1, -1), 10_000],)
