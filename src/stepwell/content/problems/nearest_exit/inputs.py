import math


def generate(rng, size):
    height, width = (math.isqrt(size) + rng.randint(1, 2) for _ in range(2))
    plan = [rng.choices("...#", k=width) for _ in range(height)]
    for mark in "E" * rng.randint(1, 2) + "S":
        plan[rng.randrange(height)][rng.randrange(width)] = mark
    return (["".join(row) for row in plan],)


def worst_case(rng, size):
    return (["S.......", *["........"] * (size // 8), ".......E"],)
