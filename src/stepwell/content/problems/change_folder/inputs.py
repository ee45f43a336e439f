def generate(rng, size):
    current = "/" + "/".join(rng.choices(["a", "b"], k=rng.randint(0, 2)))
    return current, "/".join(rng.choices(["a", "b", "c", "..", "..", ".", "", "...", ".d"], k=size))


def worst_case(rng, size):
    return "/", "a/" * size + "../" * (size // 2)
