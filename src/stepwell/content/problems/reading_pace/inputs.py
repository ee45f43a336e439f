def generate(rng, size):
    longest = 12 if size <= 32 else 1_000_000
    return [rng.randint(1, longest) for _ in range(size)], rng.randint(1, size + 1)


def worst_case(rng, size):
    # At the largest size, each of the two days has more pages than 32 bits can count.
    return [1_000_000] + [rng.randint(900_000, 1_000_000) for _ in range(size - 1)], 2
