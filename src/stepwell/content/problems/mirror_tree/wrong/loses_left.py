def mirror_tree(root):
    if root is None:
        return None
    root.left = mirror_tree(root.right)
    root.right = mirror_tree(root.left)
    return root
