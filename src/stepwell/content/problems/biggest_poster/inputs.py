def generate(rng, size):
    tallest = rng.choice([2, 7])
    return ([rng.randint(0, tallest) for _ in range(size)],)


def worst_case(rng, size):
    # Heights that never fall keep every poster growing until the end of the fence.
    return (sorted(rng.randint(1, 10**9) for _ in range(size)),)
