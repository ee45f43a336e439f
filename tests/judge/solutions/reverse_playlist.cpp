struct ListNode {
    int val;
    ListNode *next;
    ListNode(int x) : val(x), next(NULL) {}
};

ListNode* reversePlaylist(ListNode* head) {
    ListNode* previous = nullptr;
    while (head) {
        ListNode* following = head->next;
        head->next = previous;
        previous = head;
        head = following;
    }
    return previous;
}
