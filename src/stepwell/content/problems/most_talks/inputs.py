def generate(rng, size):
    starts = [rng.randint(0, 2 * size) for _ in range(size)]
    return ([[start, start + rng.randint(1, rng.choice([3, 9]))] for start in starts],)


def worst_case(rng, size):
    ends = [rng.randint(1_000, 1_000_000) for _ in range(size)]
    return ([[end - rng.randint(1, 1_000), end] for end in ends],)
