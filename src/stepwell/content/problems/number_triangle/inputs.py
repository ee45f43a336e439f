def generate(rng, size):
    rows = rng.randint(size // 2 + 1, max(size, 1))
    return f"{rows} {rng.randint(1, rng.choice([10, 1000]))}\n"


def worst_case(rng, size):
    return f"{size} 1000\n"
