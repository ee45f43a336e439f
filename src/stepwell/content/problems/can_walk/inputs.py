def generate(rng, size):
    count = max(size, 1)
    paths = [rng.sample(range(count), 2) for _ in range(rng.randint(0, size)) if count > 1]
    return count, paths, rng.randrange(count), rng.randrange(count)


def worst_case(rng, size):
    paths = [[building, building + 1] for building in range(size - 1)]
    rng.shuffle(paths)
    return max(size, 1), paths, 0, max(size - 1, 0)
