def _text(scores):
    return f"{len(scores)}\n{' '.join(map(str, scores))}\n"


def generate(rng, size):
    most = rng.choice([size + 1, 3 * size, 10**6])
    return _text([rng.randint(0, most) for _ in range(max(size, 1))])


def worst_case(rng, size):
    return _text(sorted(rng.sample(range(10**6 + 1), size), reverse=True))
