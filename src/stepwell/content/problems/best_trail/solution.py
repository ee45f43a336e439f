def best_trail(root):
    if root is None:
        return None
    best = root.val

    def best_downward(node):
        nonlocal best
        if node is None:
            return 0
        left = max(0, best_downward(node.left))
        right = max(0, best_downward(node.right))
        best = max(best, left + node.val + right)
        return node.val + max(left, right)

    best_downward(root)
    return best
