def _text(tags, seconds):
    return f"{len(tags)} {seconds}\n{' '.join(map(str, tags))}\n"


def generate(rng, size):
    size = max(size, 1)
    tags = rng.choices(range(1, rng.choice([9, 99, 10**6]) + 1), k=size)
    return _text(tags, rng.randint(0, rng.choice([size, 4 * size, 10**9])))


def worst_case(rng, size):
    # Half a turn is the furthest from the start, whichever way the bags are shifted.
    laps = 10**9 // size - 1
    return _text(rng.choices(range(1, 10**6 + 1), k=size), laps * size + size // 2)
