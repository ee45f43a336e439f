def drop_repeats(head):
    spare = last_kept = ListNode(0)
    while head is not None:
        run_end = head
        while run_end.next is not None and run_end.next.val == head.val:
            run_end = run_end.next
        last_kept.next = head
        last_kept = head
        head = run_end.next
    last_kept.next = None
    return spare.next
