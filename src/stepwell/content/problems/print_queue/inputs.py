def generate(rng, size):
    calls = [
        ("add", rng.randint(0, 9)) if rng.random() < 0.6 else ("print_next",) for _ in range(size)
    ]
    return (rng.randint(0, size // 2 + 1),), calls


def worst_case(rng, size):
    adds = [("add", 1_000_000 - job) for job in range(size // 2)]
    return (size,), adds + [("print_next",)] * (size - len(adds))
