def rebuild_tree(preorder, inorder):
    position = {value: at for at, value in enumerate(inorder)}

    def build(first, start, end):
        if start >= end:
            return None
        node = TreeNode(preorder[first])
        middle = position[node.val]
        node.left = build(first + 1, start, middle)
        node.right = build(middle + 1, middle + 1, end)
        return node

    return build(0, 0, len(inorder))
