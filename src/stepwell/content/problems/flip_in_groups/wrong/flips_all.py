def flip_in_groups(head, width):
    spare = before = ListNode(0, head)
    while before.next is not None:
        old_front = node = before.next
        new_front = None
        flipped = 0
        while node is not None and flipped < width:
            following = node.next
            node.next = new_front
            new_front, node = node, following
            flipped += 1
        before.next = new_front
        old_front.next = node
        before = old_front
    return spare.next
