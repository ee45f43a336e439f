def generate(rng, size):
    keys = []
    depth = 0
    for _ in range(size):
        is_operator = depth > 1 and rng.random() < 0.6
        keys.append(rng.choice("+-/") if is_operator else str(rng.randint(-7, 7)))
        depth += -1 if is_operator else 1
    operators = depth - 1 + rng.choice([0, 0, 0, 0, -1, 1])
    return (keys + rng.choices("+-/", k=max(operators, 0)),)


def worst_case(rng, size):
    return ([str(rng.randint(1, 9)) for _ in range(size // 2 + 1)] + ["+"] * (size // 2),)
