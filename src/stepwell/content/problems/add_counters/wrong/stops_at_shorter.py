def add_counters(first, second):
    spare = tail = ListNode()
    carry = 0
    while (first and second) or carry:
        total = carry
        if first:
            total += first.val
            first = first.next
        if second:
            total += second.val
            second = second.next
        carry = total // 10
        tail.next = ListNode(total % 10)
        tail = tail.next
    return spare.next
