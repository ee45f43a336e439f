def generate(rng, size):
    most = min(5 * size + 5, 10**9)
    shared = rng.randint(1, min(most, 12))
    a, b = (shared * rng.randint(1, most // shared) for _ in range(2))
    return f"{a} {b}\n"


def worst_case(rng, size):
    # Numbers in the golden ratio take Euclid's algorithm many steps.
    return f"{size} {size * 618_033_989 // 10**9 | 1}\n"
