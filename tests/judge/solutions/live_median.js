class MinHeap {
  items = [];

  push(item) {
    const { items } = this;
    let at = items.length;
    while (at > 0 && items[(at - 1) >> 1] > item) {
      items[at] = items[(at - 1) >> 1];
      at = (at - 1) >> 1;
    }
    items[at] = item;
  }

  pop() {
    const { items } = this;
    const top = items[0];
    const last = items.pop();
    if (items.length === 0) return top;
    let at = 0;
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && items[child + 1] < items[child]) child++;
      if (items[child] >= last) break;
      items[at] = items[child];
      at = child;
    }
    items[at] = last;
    return top;
  }
}

class MarkBook {
  #lower = new MinHeap(); // negated
  #upper = new MinHeap();

  add(mark) {
    this.#lower.push(-mark);
    this.#upper.push(-this.#lower.pop());
    if (this.#upper.items.length > this.#lower.items.length) this.#lower.push(-this.#upper.pop());
  }

  median() {
    const lower = this.#lower.items;
    const upper = this.#upper.items;
    if (lower.length === 0) return null;
    return lower.length > upper.length ? -lower[0] : (upper[0] - lower[0]) / 2;
  }
}
