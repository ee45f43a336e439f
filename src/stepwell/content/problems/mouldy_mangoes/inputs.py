from math import isqrt


def generate(rng, size):
    size = max(size, 1)
    rows = rng.randint(1, isqrt(size))
    columns = size // rows
    if rng.random() < 0.5:
        rows, columns = columns, rows
    weights = rng.choice([(6, 2, 2), (8, 1, 1), (8, 1, 0)]) if size <= 32 else (94, 3, 3)
    return (["".join(rng.choices("GM.", weights, k=columns)) for _ in range(rows)],)


def worst_case(rng, size):
    """Many mouldy mangoes at one end of a long tray, so that there are many nights too."""
    columns = max(size // 2, 1)
    mouldy = columns // 3
    return (["G" * (columns - mouldy) + "M" * mouldy, "G" * columns],)
