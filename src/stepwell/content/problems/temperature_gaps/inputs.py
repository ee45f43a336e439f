def _text(rng, size, stations):
    cuts = sorted(rng.sample(range(1, size), stations - 1))
    lines = [str(stations)]
    for start, end in zip([0, *cuts], [*cuts, size], strict=True):
        low, high = sorted([rng.randint(-50, 50), rng.randint(-50, 50)])
        readings = [rng.randint(low, high) for _ in range(end - start)]
        lines += [str(len(readings)), " ".join(map(str, readings))]
    return "\n".join(lines) + "\n"


def generate(rng, size):
    size = max(size, 1)
    return _text(rng, size, rng.randint(1, min(size, 5)))


def worst_case(rng, size):
    return _text(rng, size, max(size // 10, 1))
