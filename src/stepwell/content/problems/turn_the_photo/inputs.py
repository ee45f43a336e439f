def _text(rng, side, presses, most):
    lines = [(side, presses), *(rng.choices(range(most + 1), k=side) for _ in range(side))]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def generate(rng, size):
    side = rng.randint(size // 2 + 1, max(size, 1))
    return _text(rng, side, rng.randint(0, rng.choice([3, 9, 10**9])), rng.choice([9, 255]))


def worst_case(rng, size):
    return _text(rng, size, 10**9 - 1, 255)
