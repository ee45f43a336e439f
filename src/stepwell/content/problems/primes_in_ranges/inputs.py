def _text(ranges):
    return f"{len(ranges)}\n" + "".join(f"{low} {high}\n" for low, high in ranges)


def generate(rng, size):
    size = max(size, 1)
    return _text([sorted(rng.choices(range(1, 10 * size + 1), k=2)) for _ in range(size)])


def worst_case(rng, size):
    top = 10 * size
    ranges = [(rng.randint(1, size), top - rng.randint(0, size)) for _ in range(size - 1)]
    return _text([*ranges, (1, top)])
