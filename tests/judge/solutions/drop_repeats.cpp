ListNode* drop_repeats(ListNode* head) {
    ListNode spare(0, head);
    ListNode* kept = &spare;
    while (ListNode* node = kept->next) {
        if (!node->next || node->next->val != node->val) {
            kept = node;
            continue;
        }
        int repeated = node->val;
        while (kept->next && kept->next->val == repeated) {
            ListNode* dropped = kept->next;
            kept->next = dropped->next;
            delete dropped;
        }
    }
    return spare.next;
}
