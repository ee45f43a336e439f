def generate(rng, size):
    characters = []
    for _ in range(size // 2):
        place = rng.randint(0, len(characters))
        characters[place:place] = rng.choice(["()", "[]", "{}"])
    if size % 2:
        characters.insert(rng.randint(0, len(characters)), rng.choice("xx([{)]}"))
    if size > 1 and rng.random() < 0.4:
        place = rng.randrange(size - 1)
        characters[place], characters[place + 1] = characters[place + 1], characters[place]
    return ("".join(characters),)


def worst_case(rng, size):
    return ("([" * (size // 4) + "])" * (size // 4),)
