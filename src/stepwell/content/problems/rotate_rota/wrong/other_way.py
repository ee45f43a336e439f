def rotate_rota(head, weeks):
    if head is None:
        return None
    last, length = head, 1
    while last.next is not None:
        last = last.next
        length += 1
    last.next = head
    for _ in range(weeks % length):
        last = last.next
    head = last.next
    last.next = None
    return head
