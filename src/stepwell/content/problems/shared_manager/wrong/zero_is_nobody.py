def shared_manager(root, first, second):
    if root is None:
        return 0
    if root.val in (first, second):
        return root.val
    left = shared_manager(root.left, first, second)
    right = shared_manager(root.right, first, second)
    return root.val if left and right else left or right
