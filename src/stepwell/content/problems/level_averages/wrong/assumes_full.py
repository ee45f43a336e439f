def level_averages(root):
    averages = []
    level = [root] if root else []
    while level:
        averages.append(sum(node.val for node in level) / 2 ** len(averages))
        level = [child for node in level for child in (node.left, node.right) if child]
    return averages
