def random_tree(rng, size, low, high):
    """A tree of `size` nodes in level order, with None for a missing child."""
    values, free_places = [], 1
    for _ in range(size):
        while free_places > 1 and rng.random() < 0.35:
            values.append(None)
            free_places -= 1
        values.append(rng.randint(low, high))
        free_places += 1
    return values


def generate(rng, size):
    return (random_tree(rng, size, 0, 9),)


def worst_case(rng, size):
    # A bushy top with one long branch below it, which ends on level 1,000 at the largest size.
    branch = max(size // 10 - 13, 1)
    top = size - branch
    values = [*range(1, top + 2)] + [None] * top
    for value in range(top + 2, size + 1):
        values += rng.choice([[value, None], [None, value]])
    while values[-1] is None:
        values.pop()
    return (values,)
