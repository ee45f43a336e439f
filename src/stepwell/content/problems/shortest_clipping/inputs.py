def generate(rng, size):
    letters = rng.choices("abc", k=rng.randint(0, size // 3 + 2))
    return "".join(rng.choices("abcx", k=size)), "".join(letters)


def worst_case(rng, size):
    return "".join(rng.choices("abc", k=size)), "abc" * (size // 8 + 1)
