def generate(rng, size):
    starts = [rng.randint(0, 4 * size) for _ in range(size)]
    bookings = [[start, start + rng.randint(1, 6)] for start in starts]
    return bookings, rng.randint(3 * size + 1, 4 * size + 4), rng.randint(1, 3)


def worst_case(rng, size):
    # Long bookings crowd the first half of the day, and short ones leave gaps in the second.
    bookings = []
    for _ in range(size // 2):
        bookings.append([rng.randint(0, 2 * size), rng.randint(3 * size, 5 * size)])
        start = rng.randint(5 * size, 10 * size - 6)
        bookings.append([start, start + rng.randint(1, 6)])
    return bookings, max(10 * size, 1), 2
