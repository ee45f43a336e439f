def _text(rng, rows, columns, most):
    lines = [(rows, columns), *(rng.choices(range(most + 1), k=columns) for _ in range(rows))]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def generate(rng, size):
    size = max(size, 1)
    return _text(rng, *rng.sample([size, rng.randint(1, size)], 2), rng.choice([9, 99]))


def worst_case(rng, size):
    return _text(rng, size, size, 1000)
