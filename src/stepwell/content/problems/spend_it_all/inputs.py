def generate(rng, size):
    prices = [rng.randint(1, 6) for _ in range(min(size, 12))]
    return prices, rng.randint(0, sum(prices) + 1)
