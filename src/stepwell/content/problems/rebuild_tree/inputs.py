def listed(rng, size, left_size):
    """Both orders of a tree in which `left_size(nodes, depth)` of a subtree's nodes go left."""
    inorder = rng.sample(range(size + 1), size)
    preorder, waiting = [], [(0, size, 1)]
    while waiting:
        start, end, depth = waiting.pop()
        if start < end:
            middle = start + left_size(end - start, depth)
            preorder.append(inorder[middle])
            waiting += [(middle + 1, end, depth + 1), (start, middle, depth + 1)]
    return preorder, inorder


def generate(rng, size):
    return listed(rng, size, lambda nodes, depth: rng.randrange(nodes))


def worst_case(rng, size):
    """A zigzag with a balanced tree hanging from its end. Its depth is a tenth of its size."""
    stem = size // 10 - size.bit_length()

    def left_size(nodes, depth):
        if depth > stem:
            return nodes // 2
        return nodes - 1 if depth % 4 else 0

    return listed(rng, size, left_size)
