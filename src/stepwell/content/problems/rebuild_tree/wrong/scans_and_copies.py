def rebuild_tree(preorder, inorder):
    if not preorder:
        return None
    middle = inorder.index(preorder[0])
    left = rebuild_tree(preorder[1 : middle + 1], inorder[:middle])
    right = rebuild_tree(preorder[middle + 1 :], inorder[middle + 1 :])
    return TreeNode(preorder[0], left, right)
