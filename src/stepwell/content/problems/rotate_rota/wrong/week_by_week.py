def rotate_rota(head, weeks):
    length, node = 0, head
    while node is not None:
        length += 1
        node = node.next
    if length < 2:
        return head
    for _ in range(weeks % length):
        before_last = head
        while before_last.next.next is not None:
            before_last = before_last.next
        last = before_last.next
        before_last.next = None
        last.next = head
        head = last
    return head
