def generate(rng, size):
    # Armstrong numbers are rare, so most ranges are put around one.
    middle = rng.choice([5, 153, 370, 407, 1634, 8208, 9474, rng.randint(1, 10_000)])
    low, high = middle - rng.randint(0, size), middle + rng.randint(0, size)
    return f"{max(low, 1)} {min(high, 10_000)}\n"


def worst_case(rng, size):
    return f"1 {size}\n"
