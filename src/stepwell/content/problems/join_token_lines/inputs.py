def generate(rng, size):
    tokens = [rng.randint(1, 2 * size) for _ in range(size)]
    cut = rng.randint(0, size)
    return sorted(tokens[:cut]), sorted(tokens[cut:])


def worst_case(rng, size):
    tokens = [*sorted(rng.sample(range(1, 100_000), max(size - 1, 0))), 100_000]
    return tokens[::2], tokens[1::2]
