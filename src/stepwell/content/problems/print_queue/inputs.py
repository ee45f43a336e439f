def generate(rng, size):
    calls = [
        ("add", rng.randint(0, 9)) if rng.random() < 0.6 else ("print_next",) for _ in range(size)
    ]
    return (rng.randint(0, size // 2 + 1),), calls


def worst_case(rng, size):
    return (size,), [("add", job) for job in range(size // 2)] + [("print_next",)] * (size // 2)
