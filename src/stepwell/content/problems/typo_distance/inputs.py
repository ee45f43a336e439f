def generate(rng, size):
    return tuple("".join(rng.choices("abc", k=rng.randint(size // 2, size))) for _ in range(2))


def worst_case(rng, size):
    return "".join(rng.choices("abcd", k=size)), "".join(rng.choices("defg", k=size))
