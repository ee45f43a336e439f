def generate(rng, size):
    return f"{rng.randint(0, min(10 * size, 10**9))}\n"


def worst_case(rng, size):
    return f"{size}\n"
