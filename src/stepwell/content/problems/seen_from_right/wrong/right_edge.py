def seen_from_right(root):
    seen = []
    while root:
        seen.append(root.val)
        root = root.right or root.left
    return seen
