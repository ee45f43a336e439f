def generate(rng, size):
    starts = [rng.randint(0, 2 * size) for _ in range(size)]
    return ([[start, start + rng.randint(1, 5), rng.randint(0, 9)] for start in starts],)


def worst_case(rng, size):
    # The long shifts defeat a backward scan, and the short ones make the total large.
    shifts = []
    for _ in range(size):
        start = rng.randint(0, 5 * size)
        length = rng.randint(1, rng.choice([5, 5 * size]))
        shifts.append([start, start + length, rng.randint(0, 10**9)])
    return (shifts,)
