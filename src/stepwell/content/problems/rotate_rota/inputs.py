def generate(rng, size):
    return [rng.randint(1, 9) for _ in range(size)], rng.randint(0, 2 * size + 1)


def worst_case(rng, size):
    # Nearly a billion weeks, which leave the rota turned half way round.
    whole_turns = 1_000_000_000 // size - 1
    return list(range(1, size + 1)), whole_turns * size + size // 2
