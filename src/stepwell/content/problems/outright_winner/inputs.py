def generate(rng, size):
    favourite = rng.randint(1, size + 2)
    share = rng.choice([0, size // 2, size // 2 + 1, size // 2 + 1])
    votes = [favourite if at < share else rng.randint(1, size + 2) for at in range(size)]
    rng.shuffle(votes)
    return (votes,)


def worst_case(rng, size):
    # The winner's votes come last, so stopping at the first winner saves little.
    others = rng.sample(range(1, 10**9), max(0, size - 1) // 2)
    return (others + [10**9] * (size - len(others)),)
