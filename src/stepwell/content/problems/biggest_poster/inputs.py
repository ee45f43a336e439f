def generate(rng, size):
    tallest = rng.choice([2, 7])
    return ([rng.randint(0, tallest) for _ in range(size)],)


def worst_case(rng, size):
    return (list(range(1, size + 1)),)
