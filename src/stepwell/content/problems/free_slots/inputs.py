def generate(rng, size):
    starts = [rng.randint(0, 4 * size) for _ in range(size)]
    bookings = [[start, start + rng.randint(1, 6)] for start in starts]
    return bookings, rng.randint(3 * size + 1, 4 * size + 4), rng.randint(1, 3)
