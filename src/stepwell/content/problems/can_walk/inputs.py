def generate(rng, size):
    count = size + 1
    paths = [rng.sample(range(count), 2) for _ in range(rng.randint(0, size))]
    return count, paths, rng.randrange(count), rng.randrange(count)


def worst_case(rng, size):
    paths = [[building, building + 1] for building in range(size)]
    rng.shuffle(paths)
    return size + 1, paths, 0, size
