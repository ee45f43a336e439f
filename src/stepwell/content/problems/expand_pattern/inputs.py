def generate(rng, size):
    pieces = []
    depth = 0
    # A piece is up to three characters long.
    for _ in range(min(size, 3_000)):
        roll = rng.random()
        if roll < 0.3 and depth < 3:
            pieces.append("(")
            depth += 1
        elif roll < 0.55 and depth > 0:
            depth -= 1
            pieces.append(f"){rng.choice([0, 1, 2, 3, 10] if depth == 0 else [0, 1, 2, 3])}")
        else:
            pieces.append(rng.choice("kps"))
    return ("".join(pieces) + ")2" * depth,)


def worst_case(rng, size):
    return ("(k(pp)4)11" * (size // 10) + "s" * (size % 10),)
