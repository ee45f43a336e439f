def join_token_lines(first, second):
    spare = tail = ListNode()
    while first and second:
        if first.val <= second.val:
            tail.next = first
            first = first.next
        else:
            tail.next = second
            second = second.next
        tail = tail.next
    tail.next = first
    return spare.next
