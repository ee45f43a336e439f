def generate(rng, size):
    heaviest = rng.choice([6, 12, 30]) if size <= 32 else 100
    weights = [rng.randint(1, heaviest) for _ in range(size)]
    if sum(weights) % 2 and rng.random() < 0.8:
        weights[0] += 1 if weights[0] == 1 else -1
    return (weights,)


def worst_case(rng, size):
    """Even weights with an odd half, which no selection can reach."""
    weights = [2 * rng.randint(30, 50) for _ in range(size)]
    if weights and sum(weights) % 4 == 0:
        weights[0] -= 2
    return (weights,)
