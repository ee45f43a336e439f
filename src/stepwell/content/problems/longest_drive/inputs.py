def random_tree(rng, values):
    """The values as a tree in level order, with None for a missing child."""
    tree, free_places = [], 1
    for value in values:
        while free_places > 1 and rng.random() < 0.4:
            tree.append(None)
            free_places -= 1
        tree.append(value)
        free_places += 1
    return tree


def deep_tree(values):
    """A zigzag with a full tree hanging from its end. Its depth is a tenth of its size."""
    stem = max(0, len(values) // 10 - len(values).bit_length())
    tree = values[:1]
    for at in range(1, stem + 1):
        tree += [values[at], None] if at % 2 else [None, values[at]]
    return tree + values[stem + 1 :]


def generate(rng, size):
    return (random_tree(rng, [rng.randint(0, 99) for _ in range(size)]),)


def worst_case(rng, size):
    return (deep_tree(list(range(1, size + 1))),)
