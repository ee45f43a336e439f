def generate(rng, size):
    return [rng.randint(0, 6) for _ in range(size)], rng.randint(1, 2 * size + 2)


def worst_case(rng, size):
    words = [100_000] + [rng.randint(0, 100_000) for _ in range(size - 1)]
    return words, sum(words) // 2
