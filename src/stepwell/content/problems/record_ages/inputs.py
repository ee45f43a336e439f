def generate(rng, size):
    return ([rng.randint(0, size) for _ in range(size)],)


def worst_case(rng, size):
    # Only the very first day beats any other.
    return ([10 * size, *range(0, 10 * (size - 1), 10)],)
