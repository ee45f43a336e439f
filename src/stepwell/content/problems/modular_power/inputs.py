def generate(rng, size):
    most = rng.choice([12, 100, 10**9])
    return f"{rng.randint(0, most)} {rng.randint(0, size)} {rng.randint(1, most)}\n"


def worst_case(rng, size):
    return f"{rng.randint(9 * 10**8, 10**9)} {size} 999999937\n"
