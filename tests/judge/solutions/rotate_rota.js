class Solution {
  rotateRota(head, weeks) {
    if (head === null) return null;
    let tail = head;
    let length = 1;
    for (; tail.next; length++) tail = tail.next;
    tail.next = head;
    for (let i = weeks % length; i < length; i++) tail = tail.next;
    const first = tail.next;
    tail.next = null;
    return first;
  }
}
