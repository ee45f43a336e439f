def _text(limit, things):
    return f"{len(things)} {limit}\n" + "".join(f"{weight} {value}\n" for weight, value in things)


def generate(rng, size):
    size = max(size, 1)
    heaviest, dearest = 2 * size + 3, rng.choice([9, 50, 10**9])
    things = [(rng.randint(1, heaviest), rng.randint(1, dearest)) for _ in range(size)]
    return _text(rng.randint(1, 5 * size), things)


def worst_case(rng, size):
    # About half of the things fit, and all are worth much the same for their weight.
    weights = [rng.randint(1, 20) for _ in range(size)]
    things = [(weight, weight * 50_000_000 - rng.randrange(10**6)) for weight in weights]
    return _text(5 * size, things)
