def generate(rng, size):
    feeds = [[] for _ in range(size // 3 + 1)]
    for _ in range(size):
        rng.choice(feeds).append(rng.randint(0, size))
    return [sorted(times, reverse=True) for times in feeds], rng.randint(0, size + 1)


def worst_case(rng, size):
    return [sorted(rng.choices(range(size), k=4), reverse=True) for _ in range(size // 4)], size
