def counter(rng, length):
    digits = [rng.choice([9, rng.randint(0, 9), rng.randint(0, 9)]) for _ in range(length)]
    if length > 1 and digits[-1] == 0:
        digits[-1] = 1
    return digits


def generate(rng, size):
    size = max(size, 1)
    return tuple(counter(rng, length) for length in rng.sample([size, rng.randint(1, size)], 2))


def worst_case(rng, size):
    return [*counter(rng, size - 1), 9], [*counter(rng, size - 1), 9]
