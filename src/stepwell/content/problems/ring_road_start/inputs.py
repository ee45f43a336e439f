def generate(rng, size):
    size = max(size, 1)
    most = 6 if size <= 32 else 100_000
    fuel = [rng.randint(0, most) for _ in range(size)]
    if rng.random() < 0.5:
        return fuel, rng.sample(fuel, size)
    return fuel, [rng.randint(0, most) for _ in range(size)]


def worst_case(rng, size):
    """Every early start gets as far as one costly stretch, late in the lap."""
    size = max(size, 1)
    fuel, burn = [100_000] * size, [99_999] * size
    fuel[size * 7 // 8] = 99_999 - (size - 1)
    return fuel, burn
