def generate(rng, size):
    heaviest = size if size <= 32 else 20 * size
    weights = [rng.randint(1, heaviest) for _ in range(size)]
    return weights, rng.randint(heaviest + 1, 2 * heaviest + 1)


def worst_case(rng, size):
    # Even weights never reach an odd target, so every search runs to its end.
    return [20 * weight for weight in rng.sample(range(1, size + 1), size)], 30 * size + 1
