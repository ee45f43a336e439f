def _text(entries):
    return f"{len(entries)}\n{' '.join(map(str, entries))}\n"


def generate(rng, size):
    most, blank = rng.choice([9, 1000]), rng.random()
    return _text(
        [0 if rng.random() < blank else rng.randint(-most, most) for _ in range(max(size, 1))]
    )


def worst_case(rng, size):
    return _text([rng.randint(-1000, 1000) if at % 2 else 0 for at in range(size)])
