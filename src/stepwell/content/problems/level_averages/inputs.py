import math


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


def deep_tree(rng, size, low, high):
    """About ten nodes on each level, so that the depth grows with the size."""
    values, places, levels = [], 1, size // 10
    while size:
        width = min(places, math.ceil(size / max(levels, 1)))
        filled = rng.sample(range(places), width)
        values += [rng.randint(low, high) if place in filled else None for place in range(places)]
        size, places, levels = size - width, 2 * width, levels - 1
    while values and values[-1] is None:
        values.pop()
    return values


def worst_case(rng, size):
    return (deep_tree(rng, size, -1_000, 1_000),)
