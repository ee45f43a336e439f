def generate(rng, size):
    prices = [rng.randint(1, 6) for _ in range(min(size, 12))]
    return prices, rng.randint(0, sum(prices) + 1)


def worst_case(rng, size):
    # Prices that are close together give many baskets.
    prices = rng.sample(range(101 - size, 101), size)
    return prices, sum(sorted(prices)[::2])
