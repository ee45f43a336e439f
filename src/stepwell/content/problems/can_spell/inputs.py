def generate(rng, size):
    tiles = rng.choices("aest", k=size)
    word = rng.choices("aest", k=rng.randint(0, size))
    return "".join(tiles), "".join(word)


def worst_case(rng, size):
    tiles = rng.choices("aest", k=size)
    return "".join(tiles), "".join(reversed(tiles))
