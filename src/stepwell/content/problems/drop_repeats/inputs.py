def generate(rng, size):
    return (sorted(rng.randint(0, size) for _ in range(size)),)


def worst_case(rng, size):
    return (sorted(rng.choices(range(size + 1), k=size)),)
