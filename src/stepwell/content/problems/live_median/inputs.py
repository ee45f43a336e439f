def generate(rng, size):
    calls = [
        ("add", rng.randint(-4, 9)) if rng.random() < 0.7 else ("median",) for _ in range(size - 1)
    ]
    return (), [*calls, ("median",)]


def worst_case(rng, size):
    calls = []
    for mark in range(size // 2, 0, -1):
        calls += [("add", 40 * mark - 10 * size), ("median",)]
    return (), calls
