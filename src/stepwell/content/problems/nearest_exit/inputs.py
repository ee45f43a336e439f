import math


def generate(rng, size):
    height, width = (min(math.isqrt(size) + rng.randint(1, 2), 100) for _ in range(2))
    plan = [rng.choices("...#", k=width) for _ in range(height)]
    for mark in "E" * rng.randint(1, 2) + "S":
        plan[rng.randrange(height)][rng.randrange(width)] = mark
    return (["".join(row) for row in plan],)


def worst_case(rng, size):
    # A long, narrow hall with the exit in the far corner.
    squares = "S" + "." * (size // 4 * 4 - 2) + "E"
    return ([squares[start : start + 4] for start in range(0, len(squares), 4)],)
