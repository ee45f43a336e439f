def generate(rng, size):
    return [rng.randint(0, 6) for _ in range(size)], rng.randint(0, 3 * size)


def worst_case(rng, size):
    prices = rng.sample(range(10 * size), size)
    return prices, sum(prices)
