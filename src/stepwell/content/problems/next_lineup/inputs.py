def generate(rng, size):
    size = max(size, 1)
    shirts = [rng.randint(1, min(size + 1, 10_000)) for _ in range(size)]
    cut = rng.randint(0, size)
    return (shirts[:cut] + sorted(shirts[cut:], reverse=True),)


def worst_case(rng, size):
    # Only the first player has a higher number anywhere to the right.
    size = max(size, 2)
    return ([size - 1, size, *range(size - 2, 0, -1)],)
