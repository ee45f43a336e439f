def generate(rng, size):
    times = [rng.randint(1, size + 1) for _ in range(size)]
    cut = rng.randint(0, size)
    return sorted(times[:cut]), sorted(times[cut:])


def worst_case(rng, size):
    times = range(10, 10 * size + 1, 10)
    return list(times[::2]), list(times[1::2])
