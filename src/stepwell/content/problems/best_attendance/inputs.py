def generate(rng, size):
    present = rng.choice([0.3, 0.5, 0.8])
    return [int(rng.random() < present) for _ in range(size)], rng.randint(0, size // 3)


def worst_case(rng, size):
    days = [at % 2 for at in range(size)]
    rng.shuffle(days)
    return days, size // 4
