class ListNode {
    int val;
    ListNode next;

    ListNode(int x) {
        val = x;
    }
}

class Solution {
    public ListNode drop_repeats(ListNode head) {
        ListNode spare = new ListNode(0), kept = spare;
        while (head != null) {
            ListNode end = head;
            while (end.next != null && end.next.val == head.val) end = end.next;
            if (end == head) {
                kept.next = head;
                kept = head;
            }
            head = end.next;
        }
        kept.next = null;
        return spare.next;
    }
}
