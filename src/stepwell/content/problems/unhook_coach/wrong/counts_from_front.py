def unhook_coach(head, place):
    spare = before = ListNode(0, head)
    for _ in range(place - 1):
        before = before.next
    before.next = before.next.next
    return spare.next
