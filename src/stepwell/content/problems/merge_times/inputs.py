def generate(rng, size):
    times = [rng.randint(1, size + 1) for _ in range(size)]
    cut = rng.randint(0, size)
    return sorted(times[:cut]), sorted(times[cut:])


def worst_case(rng, size):
    return list(range(1, size + 1, 2)), list(range(2, size + 1, 2))
