def best_downward(node):
    if node is None:
        return 0
    return max(0, node.val + max(best_downward(node.left), best_downward(node.right)))


def best_trail(root):
    if root is None:
        return None
    best = best_downward(root.left) + root.val + best_downward(root.right)
    for child in (root.left, root.right):
        if child is not None:
            best = max(best, best_trail(child))
    return best
