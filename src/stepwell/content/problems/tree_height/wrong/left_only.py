def tree_height(root):
    if root is None:
        return 0
    return 1 + tree_height(root.left)
