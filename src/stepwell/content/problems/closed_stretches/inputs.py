def generate(rng, size):
    starts = [rng.randint(0, 4 * size) for _ in range(size)]
    return ([[start, start + rng.randint(1, rng.choice([2, 4, 10]))] for start in starts],)


def worst_case(rng, size):
    # Few of the works overlap, so most are still there at the end.
    starts = rng.sample(range(10**9 - 10**4), max(size - 1, 0))
    works = [[start, start + rng.randint(1, 10**4)] for start in starts]
    return ([[10**9 - 1, 10**9], *works],)
