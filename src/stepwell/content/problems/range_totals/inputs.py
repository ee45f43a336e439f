def _text(profits, stretches):
    lines = [(len(profits), len(stretches)), profits, *stretches]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def generate(rng, size):
    size = max(size, 1)
    most = rng.choice([9, 100, 10**9])
    profits = [rng.randint(-most, most) for _ in range(size)]
    days = range(1, size + 1)
    return _text(profits, [sorted(rng.choices(days, k=2)) for _ in range(rng.randint(1, size))])


def worst_case(rng, size):
    profits = rng.choices(range(9 * 10**8, 10**9 + 1), k=size)
    margins = rng.choices(range(size // 8 + 1), k=size)
    return _text(profits, [(1 + margin, size - margin // 2) for margin in margins])
