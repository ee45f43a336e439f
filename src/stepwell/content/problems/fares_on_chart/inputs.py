def generate(rng, size):
    side = max(size, 1)
    rows, columns = rng.sample([side, rng.randint(1, min(side, 6 if size <= 32 else 50))], 2)
    chart = []
    above = [0] * columns
    for _ in range(rows):
        row, charge = [], 0
        for over in above:
            charge = max(charge, over) + rng.randint(0, 4)
            row.append(charge)
        chart.append(above := row)
    return chart, [rng.randint(0, chart[-1][-1] + 2) for _ in range(size)]


def worst_case(rng, size):
    # Charges are even. Most fares are odd, and lie along the longest diagonal.
    size = max(size, 2)
    down = [2500 * at + 2 * rng.randrange(500) for at in range(size)]
    across = [2500 * at + 2 * rng.randrange(500) for at in range(size)]
    chart = [[start + extra for extra in across] for start in down]
    chart[-1][-1] = 10**6
    fares = [chart[at][size - 1 - at] + (at % 8 != 0) for at in range(size)]
    rng.shuffle(fares)
    return chart, fares
