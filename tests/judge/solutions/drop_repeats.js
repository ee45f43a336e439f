function ListNode(val, next) {
  this.val = val === undefined ? 0 : val;
  this.next = next === undefined ? null : next;
}

function drop_repeats(head) {
  const dummy = new ListNode(0, head);
  let kept = dummy;
  while (kept.next) {
    let last = kept.next;
    while (last.next && last.next.val === last.val) last = last.next;
    if (last === kept.next) kept = last;
    else kept.next = last.next;
  }
  return dummy.next;
}
