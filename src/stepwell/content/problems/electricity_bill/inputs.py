def generate(rng, size):
    if rng.random() < 0.2:
        return f"{rng.choice([1, 100, 250, 500]) + rng.randint(-1, 1)}\n"
    return f"{rng.randint(0, min(100 * size, 100_000))}\n"


def worst_case(rng, size):
    return f"{size}\n"
