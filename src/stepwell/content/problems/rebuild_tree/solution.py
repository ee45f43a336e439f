def rebuild_tree(preorder, inorder):
    position = {value: at for at, value in enumerate(inorder)}
    roots = iter(preorder)

    def build(start, end):
        if start == end:
            return None
        node = TreeNode(next(roots))
        middle = position[node.val]
        node.left = build(start, middle)
        node.right = build(middle + 1, end)
        return node

    return build(0, len(inorder))
