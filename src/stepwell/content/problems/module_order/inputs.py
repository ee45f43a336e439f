def generate(rng, size):
    if size < 2:
        return size, []
    order = rng.sample(range(size), size)
    rules = []
    for _ in range(rng.randint(0, 2 * size - 1)):
        early, late = sorted(rng.sample(range(size), 2))
        rules.append([order[early], order[late]])
    if rng.random() < 0.4:
        # Among many modules, a random rule would hardly ever close a circle.
        rules.append(rules[0][::-1] if rules and size > 32 else rng.sample(range(size), 2))
    return size, rules


def worst_case(rng, size):
    order = rng.sample(range(size), size)
    rules = [order[index : index + 2] for index in range(size - 1)]
    rules += [[order[index], order[index + 2]] for index in range(size - 2)]
    rng.shuffle(rules)
    return size, rules
