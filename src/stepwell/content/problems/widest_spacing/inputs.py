def generate(rng, size):
    size = max(size, 2)
    desks = rng.sample(range(rng.choice([2, 6, 12]) * size), size)
    return desks, rng.randint(2, rng.choice([size, size // 3 + 2]))


def worst_case(rng, size):
    size = max(size, 2)
    end = 100_000 * size
    desks = [end, *rng.sample(range(end), size - 1)]
    rng.shuffle(desks)
    return desks, max(size // 8, 2)
