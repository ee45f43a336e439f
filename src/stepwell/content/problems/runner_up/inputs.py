def generate(rng, size):
    spread = size // 2 + 1
    return ([rng.randint(-spread, spread) for _ in range(size)],)


def worst_case(rng, size):
    scores = [-1_000_000, 1_000_000] + [rng.randint(-999_999, 999_999) for _ in range(size - 2)]
    rng.shuffle(scores)
    return (scores,)
