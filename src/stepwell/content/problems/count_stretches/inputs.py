def generate(rng, size):
    return [rng.randint(-3, 4) for _ in range(size)], rng.randint(-3, 4)


def worst_case(rng, size):
    payments = [100 * rng.randint(-1_000, 1_000) for _ in range(size)]
    return payments, 100 * rng.randint(-1_000, 1_000)
