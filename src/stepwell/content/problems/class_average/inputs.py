def _text(marks):
    return f"{len(marks)}\n{' '.join(map(str, marks))}\n"


def generate(rng, size):
    best = rng.choice([3, 100, 100])
    return _text([rng.randint(0, best) for _ in range(max(size, 1))])


def worst_case(rng, size):
    return _text([rng.randint(60, 100) for _ in range(size)])
