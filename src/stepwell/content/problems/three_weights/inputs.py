def generate(rng, size):
    return [rng.randint(1, size) for _ in range(size)], rng.randint(size + 1, 2 * size + 1)


def worst_case(rng, size):
    # Even weights never reach an odd target, so every search runs to its end.
    return [2 * weight for weight in rng.sample(range(1, size + 1), size)], 3 * size | 1
