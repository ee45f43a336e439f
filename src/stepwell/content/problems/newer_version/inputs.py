PARTS = ["0", "0", "1", "01", "2", "10"]


def generate(rng, size):
    shared = rng.choices(PARTS, k=size // 2)
    return tuple(
        ".".join(shared + rng.choices(PARTS, k=rng.randint(0 if shared else 1, 2)))
        + rng.choice(["", "-beta"])
        for _ in range(2)
    )


def worst_case(rng, size):
    # Only the last numbers differ.
    shared = [str(rng.randint(1000, 9999)) for _ in range(size - 1)]
    first, second = rng.sample(["999", "9999"], 2)
    return ".".join([*shared, first]), ".".join([*shared, second])
