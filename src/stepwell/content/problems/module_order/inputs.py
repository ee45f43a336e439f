def generate(rng, size):
    if size < 2:
        return size, []
    order = rng.sample(range(size), size)
    rules = []
    for _ in range(rng.randint(0, 2 * size)):
        early, late = sorted(rng.sample(range(size), 2))
        rules.append([order[early], order[late]])
    if rng.random() < 0.4:
        rules.append(rng.sample(range(size), 2))
    return size, rules


def worst_case(rng, size):
    order = rng.sample(range(size), size)
    rules = [order[index : index + 2] for index in range(size - 1)]
    rng.shuffle(rules)
    return size, rules
