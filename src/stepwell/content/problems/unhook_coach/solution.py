def unhook_coach(head, place):
    spare = ListNode(0, head)
    leader = follower = spare
    for _ in range(place):
        leader = leader.next
    while leader.next:
        leader, follower = leader.next, follower.next
    follower.next = follower.next.next
    return spare.next
