def _text(prices):
    return f"{len(prices)}\n{' '.join(map(str, prices))}\n"


def generate(rng, size):
    dearest = rng.choice([9, 500, 10**9])
    return _text([rng.randint(0, dearest) for _ in range(max(size, 1))])


def worst_case(rng, size):
    return _text([rng.randint(9 * 10**8, 10**9) for _ in range(size - 1)] + [10**9])
