def socks(rng, size, highest):
    numbers = rng.sample(range(highest + 1), max(size // 2, 1) + 1)
    tags = numbers + numbers[2:]
    rng.shuffle(tags)
    return (tags,)


def generate(rng, size):
    return socks(rng, size, rng.choice([size + 3, 4 * size + 15]))


def worst_case(rng, size):
    return socks(rng, size, 1_000_000_000)
