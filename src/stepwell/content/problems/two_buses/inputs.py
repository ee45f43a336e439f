def generate(rng, size):
    if size < 2:
        return 1, []
    students = rng.sample(range(size), size)
    cut = rng.randint(max(1, size // 3), size // 2)
    one, other = students[:cut], students[cut:]
    quarrels = [[rng.choice(one), rng.choice(other)] for _ in range(rng.randint(size // 2, size))]
    if size > 2_000 or rng.random() < 0.5:
        circle = rng.sample(students, min(size, rng.choice([3, 3, 5])))
        quarrels[: len(circle)] = [[circle[at - 1], circle[at]] for at in range(len(circle))]
    rng.shuffle(quarrels)
    return size, [rng.sample(pair, 2) for pair in quarrels]


def worst_case(rng, size):
    """One long, branching group that can be seated, so that every quarrel must be read."""
    if size < 2:
        return 1, []
    students = rng.sample(range(size), size)
    quarrels = [
        [students[at], students[at - rng.randrange(1, min(at, 19) + 1, 2)]]
        for at in [*range(1, size), size - 1]
    ]
    rng.shuffle(quarrels)
    return size, quarrels
