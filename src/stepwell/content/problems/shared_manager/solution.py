def shared_manager(root, first, second):
    def search(node):
        if node is None or node.val in (first, second):
            return node
        left, right = search(node.left), search(node.right)
        if left and right:
            return node
        return left or right

    return search(root).val
