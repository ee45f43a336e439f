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
    return (random_tree(rng, size, -5, 9),)


def worst_case(rng, size):
    return ([rng.randint(0, 9) for _ in range(size)],)
