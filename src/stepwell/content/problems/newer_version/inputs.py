PARTS = ["0", "0", "1", "01", "2", "10"]


def generate(rng, size):
    shared = rng.choices(PARTS, k=size // 2)
    return tuple(
        ".".join(shared + rng.choices(PARTS, k=rng.randint(0 if shared else 1, 2)))
        + rng.choice(["", "-beta"])
        for _ in range(2)
    )


def worst_case(rng, size):
    return "1." * size + "2", "1." * size + "3"
