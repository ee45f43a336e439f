def generate(rng, size):
    pieces = []
    depth = 0
    for _ in range(size):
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
    return ("(k(p)2)2" * (size // 4),)
