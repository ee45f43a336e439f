def shared_manager(root, first, second):
    while True:
        if root.left and max(first, second) < root.val:
            root = root.left
        elif root.right and min(first, second) > root.val:
            root = root.right
        else:
            return root.val
