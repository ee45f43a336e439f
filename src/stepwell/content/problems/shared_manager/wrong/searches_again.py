def holds(node, number):
    if node is None:
        return False
    return node.val == number or holds(node.left, number) or holds(node.right, number)


def shared_manager(root, first, second):
    for child in (root.left, root.right):
        if holds(child, first) and holds(child, second):
            return shared_manager(child, first, second)
    return root.val
