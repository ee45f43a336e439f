def generate(rng, size):
    half = rng.choices("abAB12 ,", k=size // 2)
    characters = half + rng.choices("a1!", k=size % 2) + half[::-1]
    if characters and rng.random() < 0.7:
        characters[rng.randrange(size)] = rng.choice("abAB12 ,")
    if size > 5_000:
        # The worst case is a mirror phrase, so here is as long a one that is not.
        characters[size // 2 - 50] = "z"
    return ("".join(characters),)


def worst_case(rng, size):
    half = "".join(rng.choices("abc", k=size // 2))
    return (half + half[::-1].upper(),)
