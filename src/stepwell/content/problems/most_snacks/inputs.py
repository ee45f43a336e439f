def generate(rng, size):
    return [rng.randint(0, 6) for _ in range(size)], rng.randint(0, 3 * size)


def worst_case(rng, size):
    prices = [10 * size, *rng.sample(range(10 * size), size - 1)]
    rng.shuffle(prices)
    return prices, sum(prices) - 1
