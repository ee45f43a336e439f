def generate(rng, size):
    side = min(max(size, 1), 7)
    return (["".join(rng.choices(".#", weights=[7, 1], k=side)) for _ in range(side)],)


def worst_case(rng, size):
    return (["." * size] * size,)
