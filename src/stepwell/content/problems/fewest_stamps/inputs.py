def generate(rng, size):
    # Stamps grow with the postage, which keeps a recursive solution about 1,000 calls deep.
    lowest = size // 1_000 + 1
    values = [rng.randint(lowest, 9 * lowest) for _ in range(rng.randint(0, 4))]
    return values, min(rng.randint(size, 2 * size), 10_000)


def worst_case(rng, size):
    return [11, 7, 23, 8, 18, 13], size
