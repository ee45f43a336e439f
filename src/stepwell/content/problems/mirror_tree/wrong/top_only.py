def mirror_tree(root):
    if root is None:
        return None
    root.left, root.right = root.right, root.left
    return root
