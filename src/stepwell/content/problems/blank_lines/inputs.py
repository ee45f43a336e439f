from math import isqrt


def generate(rng, size):
    size = max(size, 1)
    rows = rng.randint(max(1, isqrt(size) // 2), isqrt(size))
    rows, columns = rng.sample([rows, size // rows], 2)
    panel = [[rng.randint(1, 9) for _ in range(columns)] for _ in range(rows)]
    for _ in range(rng.randint(0, min(rows, columns))):
        panel[rng.randrange(rows)][rng.randrange(columns)] = 0
    return (panel,)


def worst_case(rng, size):
    # Two long rows, one of which has many blown bulbs.
    columns = max(size // 2, 1)
    top = [0 if at % 2 else 100 for at in range(columns)]
    return ([top, [rng.randint(1, 100) for _ in range(columns)]],)
