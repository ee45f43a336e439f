def rebuild_tree(preorder, inorder):
    position = {value: at for at, value in enumerate(sorted(inorder))}
    rank = {value: at for at, value in enumerate(preorder)}
    values = sorted(inorder)

    def build(start, end):
        if start == end:
            return None
        node = TreeNode(min(values[start:end], key=rank.get))
        middle = position[node.val]
        node.left = build(start, middle)
        node.right = build(middle + 1, end)
        return node

    return build(0, len(inorder))
