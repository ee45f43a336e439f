def generate(rng, size):
    weights = [rng.choice([0, rng.randint(1, 9), rng.randint(1, 9)]) for _ in range(size)]
    if size >= 3 and rng.random() < 0.7:
        guard = rng.randint(1, size - 2)
        extra = sum(weights[:guard]) - sum(weights[guard + 1 :])
        weights[-1 if extra > 0 else 0] += abs(extra)
    return (weights,)


def worst_case(rng, size):
    if size < 4:
        return ([10**9] * size,)
    # Two light wagons in front match each heavy one behind.
    heavy = [10**9] + [rng.randint(9 * 10**8, 10**9) for _ in range((size - 1) // 3 - 1)]
    light = [part for weight in heavy for part in (weight // 2, weight - weight // 2)]
    return ([0] * ((size - 1) % 3) + light + [7] + heavy,)
