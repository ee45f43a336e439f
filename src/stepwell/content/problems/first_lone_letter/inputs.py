from string import ascii_lowercase


def generate(rng, size):
    size = max(size, 1)
    letters = rng.sample(ascii_lowercase, 26)
    lone = rng.randint(0, min(size - 1, 3))
    common = letters[lone : lone + size // 3 + 1]
    tiles = letters[:lone] + rng.choices(common, k=size - lone)
    rng.shuffle(tiles)
    return "".join(tiles) + "\n"


def worst_case(rng, size):
    # Long runs keep a search for another copy slow, from whichever end it starts.
    lone, *common = rng.sample(ascii_lowercase, 5)
    return "".join(common[4 * at // size] for at in range(size - 1)) + lone + "\n"
