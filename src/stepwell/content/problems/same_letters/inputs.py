def generate(rng, size):
    return (["".join(rng.choices("abc", k=rng.randint(0, 3))) for _ in range(size)],)


def worst_case(rng, size):
    return (["".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=6)) for _ in range(size)],)
