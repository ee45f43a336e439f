def generate(rng, size):
    current = "/" + "/".join(rng.choices(["a", "b"], k=rng.randint(0, 2)))
    parts = rng.choices(["a", "b", "c", "..", "..", ".", "", "...", ".d"], k=size)
    return current, "/".join(parts)[:10_000]


def worst_case(rng, size):
    ups = size // 7
    return "/uni" * 25, ("a/" * size)[: size - 3 * ups] + "/.." * ups
