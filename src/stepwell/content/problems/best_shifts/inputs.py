def generate(rng, size):
    starts = [rng.randint(0, 2 * size) for _ in range(size)]
    return ([[start, start + rng.randint(1, 5), rng.randint(0, 9)] for start in starts],)
