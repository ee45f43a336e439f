def generate(rng, size):
    starts = [rng.randint(0, size + 2) for _ in range(size)]
    return ([[start, start + rng.randint(1, size // 2 + 1)] for start in starts],)
