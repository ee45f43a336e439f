def generate(rng, size):
    tiles = rng.choices("aest", k=size)
    word = rng.choices("aest", k=rng.randint(0, size))
    if size > 5_000:
        # The worst case can be spelled, so here is as long a word that cannot.
        word = [*tiles[1:], "z"]
    return "".join(tiles), "".join(word)


def worst_case(rng, size):
    # The tile that is needed next is always among the last.
    tiles = sorted(rng.choices("abcdefghijklmnopqrstuvwxyz", k=size))
    return "".join(tiles), "".join(reversed(tiles))
