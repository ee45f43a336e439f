import math


def generate(rng, size):
    if size == 0:
        return ([],)
    height, width = (min(math.isqrt(size) + rng.randint(0, 3), 100) for _ in range(2))
    # Any wetter, and nearly all of a large map would be one body of water.
    wet = 0.45 if size < 100 else 0.3

    def square(r, c):
        inside = 0 < r < height - 1 and 0 < c < width - 1
        return "~" if rng.random() < (wet if inside else 0.08) else "."

    return (["".join(square(r, c) for c in range(width)) for r in range(height)],)


def worst_case(rng, size):
    # Three long ponds, and a ditch that drains.
    rows = size // 8
    return ([".~.~.~.~" if 0 < row < rows - 1 else "........" for row in range(rows)],)
