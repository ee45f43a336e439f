import math


def fits(node, low, high):
    if node is None:
        return True
    if not low < node.val < high:
        return False
    return fits(node.left, low, node.val) and fits(node.right, node.val, high)


def is_search_tree(root):
    return fits(root, -math.inf, math.inf)
