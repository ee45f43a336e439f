import math


def generate(rng, size):
    if size == 0:
        return ([],)
    height, width = (math.isqrt(size) + rng.randint(0, 3) for _ in range(2))

    def square(r, c):
        inside = 0 < r < height - 1 and 0 < c < width - 1
        return "~" if rng.random() < (0.45 if inside else 0.08) else "."

    return (["".join(square(r, c) for c in range(width)) for r in range(height)],)


def worst_case(rng, size):
    return ([".~~..~~."] * (size // 8),)
