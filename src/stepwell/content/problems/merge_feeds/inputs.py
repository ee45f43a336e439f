def generate(rng, size):
    feeds = [[] for _ in range(size // 3 + 1)]
    for _ in range(size):
        rng.choice(feeds).append(rng.randint(0, size))
    count = min(rng.randint(0, size + 1), 10_000)
    return [sorted(times, reverse=True) for times in feeds], count


def worst_case(rng, size):
    feeds = [rng.choices(range(10 * size + 1), k=2) for _ in range(size // 2)]
    return [sorted(times, reverse=True) for times in feeds], size
