def generate(rng, size):
    top = size // 2 + 2
    marks = sorted(rng.randint(0, top) for _ in range(size))
    return marks, [rng.randint(0, top + 1) for _ in range(size)]


def worst_case(rng, size):
    # Half of the marks are equal, and half of the questions are about that mark.
    common = rng.randint(400_000, 600_000)
    others = [10**6, *rng.sample(range(10**6), max(size - size // 2 - 1, 0))]
    asked = [common if at % 2 else rng.choice(others) for at in range(size)]
    return sorted(others + [common] * (size // 2)), asked
