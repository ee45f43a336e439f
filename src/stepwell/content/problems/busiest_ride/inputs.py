def _text(rng, stops, most_off, most_on):
    lines = []
    aboard = 0
    for _ in range(stops):
        off, on = rng.randint(0, min(aboard, most_off)), rng.randint(0, most_on)
        aboard += on - off
        lines.append(f"{off} {on}\n")
    return "".join(lines)


def generate(rng, size):
    crowd = rng.choice([2, 9, 100])
    return _text(rng, max(size, 1), crowd, crowd)


def worst_case(rng, size):
    return _text(rng, size, 60, 100)
