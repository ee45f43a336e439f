from math import isqrt


def generate(rng, size):
    size = min(max(size, 1), 30)
    rows = rng.randint(1, isqrt(size))
    columns = size // rows
    if rng.random() < 0.5:
        rows, columns = columns, rows
    letters = rng.choice(["ab", "abc"])
    grid = ["".join(rng.choices(letters, k=columns)) for _ in range(rows)]
    return grid, "".join(rng.choices(letters, k=rng.randint(1, min(size + 1, 7))))


def worst_case(rng, size):
    """Every path matches until the word's last letter."""
    size = max(size, 1)
    rows = isqrt(size)
    return ["a" * (size // rows)] * rows, "aaaaaab"
