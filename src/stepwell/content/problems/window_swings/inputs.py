def generate(rng, size):
    return [rng.randint(0, 9) for _ in range(size)], rng.randint(1, size // 2 + 2)


def worst_case(rng, size):
    # The highest reading leaves the window at every step.
    return list(range(size, 0, -1)), size // 2 + 1
