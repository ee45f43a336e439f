def generate(rng, size):
    if size == 0:
        return rng.randint(1, 2), []
    count = rng.randint(2, min(size + 1, 5_000))
    order = rng.sample(range(count), count)
    pairs = []
    if size > 32 or rng.random() < 0.6:
        pairs = [[order[at], order[rng.randrange(at)]] for at in range(1, count)]
    pairs += [rng.sample(range(count), 2) for _ in range(size - len(pairs))]
    rng.shuffle(pairs)
    dearest = 9 if size <= 32 else 1_000_000_000
    return count, [[a, b, rng.randint(0, dearest)] for a, b in pairs]


def worst_case(rng, size):
    """The cheap quotes all meet at one building, which can make long chains of parents."""
    count = max(size // 2, 2)
    hub, *others = rng.sample(range(count), count)
    quotes = []
    for at in range(size):
        other = others[at % len(others)]
        if at < len(others):
            a, b, price = hub, other, rng.randint(1, 900_000_000)
        else:
            a, b, price = others[rng.randrange(len(others))], other, 1_000_000_000
        a = hub if a == b else a
        quotes.append([a, b, price] if at % 2 else [b, a, price])
    rng.shuffle(quotes)
    return count, quotes
