def generate(rng, size):
    return ([rng.randint(0, size // 2 + 1) for _ in range(size)],)


def worst_case(rng, size):
    # The same songs twice over, so that a long window has to slide a long way.
    songs = rng.sample(range(10 * size + 1), size - size // 2)
    return (songs + songs[: size // 2],)
