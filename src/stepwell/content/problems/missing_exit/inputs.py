def generate(rng, size):
    pairs = max(size - 1, 0) // 2
    inside, *others = rng.sample(range(3 * size + 5), pairs + 1)
    scans = [inside, *others, *others]
    rng.shuffle(scans)
    return (scans,)


def worst_case(rng, size):
    # The lone card comes late, so stopping when it is found saves little.
    inside, *others = rng.sample(range(10**9), max(size - 1, 2) // 2)
    scans = [10**9, *others] * 2
    rng.shuffle(scans)
    scans.insert(len(scans) * 9 // 10, inside)
    return (scans,)
