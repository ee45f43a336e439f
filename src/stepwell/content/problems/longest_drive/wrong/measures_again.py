def height(node):
    return 1 + max(height(node.left), height(node.right)) if node else 0


def longest_drive(root):
    if root is None:
        return 0
    turning_here = height(root.left) + height(root.right)
    return max(turning_here, longest_drive(root.left), longest_drive(root.right))
