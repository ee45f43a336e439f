def generate(rng, size):
    tags = sorted(rng.sample(range(1, 2 * size + 2), size))
    turn = rng.randint(0, size)
    return tags[turn:] + tags[:turn], [rng.randint(1, 2 * size + 2) for _ in range(size)]


def worst_case(rng, size):
    tags = [*sorted(rng.sample(range(1, 10**9), max(size - 1, 0))), 10**9]
    wanted = [rng.choice(tags) if at % 2 else rng.randint(1, 10**9) for at in range(size)]
    return tags[size // 3 :] + tags[: size // 3], wanted
