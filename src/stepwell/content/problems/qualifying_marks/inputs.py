def generate(rng, size):
    highest = rng.choice([5, 100, 100 + 99 * size])
    seats = rng.randint(1, min(size + 1, 10_000))
    return [rng.randint(0, highest) for _ in range(size)], seats


def worst_case(rng, size):
    return [rng.randint(0, 1_000_000) for _ in range(size)], max(1, size // 2)
