def generate(rng, size):
    if size <= 1:
        return f"{rng.randint(0, 9)}\n"
    return rng.choice("123456789") + "".join(rng.choices("0123456789", k=size - 1)) + "\n"


def worst_case(rng, size):
    return "".join(rng.choices("789", k=size)) + "\n"
