ListNode reversePlaylist(ListNode head) {
    if (head == null || head.next == null) return head;
    ListNode last = reversePlaylist(head.next);
    head.next.next = head;
    head.next = null;
    return last;
}
