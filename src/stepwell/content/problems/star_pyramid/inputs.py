def generate(rng, size):
    return f"{rng.randint(size // 2 + 1, max(size, 1))}\n"


def worst_case(rng, size):
    return f"{size}\n"
