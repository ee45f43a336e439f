def join_token_lines(first, second):
    spare = tail = ListNode()
    while first and second:
        if first.val <= second.val:
            if first.val == second.val:
                second = second.next
            tail.next = first
            first = first.next
        else:
            tail.next = second
            second = second.next
        tail = tail.next
    tail.next = first or second
    return spare.next
