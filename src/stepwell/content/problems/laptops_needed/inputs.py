def generate(rng, size):
    starts = [rng.randint(0, size + 2) for _ in range(size)]
    return ([[start, start + rng.randint(1, size // 2 + 1)] for start in starts],)


def worst_case(rng, size):
    starts = [rng.randint(0, 5 * size) for _ in range(size)]
    return ([[start, start + rng.randint(1, 5 * size)] for start in starts],)
