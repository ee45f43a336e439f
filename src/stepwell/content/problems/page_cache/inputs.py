def generate(rng, size):
    capacity = rng.choice([1, 2, 2, 3])
    calls = []
    for _ in range(size):
        address = rng.choice("abcd"[: capacity + 1])
        calls.append(
            ("save", address, rng.randint(0, 5)) if rng.random() < 0.7 else ("load", address)
        )
    return (capacity,), calls


def worst_case(rng, size):
    calls = []
    for number in range(size // 2):
        calls += [("save", f"p{number}", rng.randint(0, 1_000_000))]
        calls += [("load", f"p{rng.randint(0, number)}")]
    return (size // 4 + 1,), calls
