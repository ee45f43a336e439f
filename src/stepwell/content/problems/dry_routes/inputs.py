def generate(rng, size):
    size = min(max(size, 1), 25)
    rows, columns = rng.sample([size, rng.randint(1, size)], 2)
    wet = rng.choice([0.05, 0.1, 0.2])
    return (["".join(rng.choices(".#", (1 - wet, wet), k=columns)) for _ in range(rows)],)


def worst_case(rng, size):
    size = max(size, 1)
    town = ["." * size] * size
    if size > 2:
        row, column = rng.randint(1, size - 2), rng.randint(1, size - 2)
        town[row] = "." * column + "#" + "." * (size - column - 1)
    return (town,)
