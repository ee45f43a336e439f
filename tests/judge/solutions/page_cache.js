class PageCache {
  constructor(capacity) {
    this.capacity = capacity;
    this.pages = new Map();
  }

  save(address, size) {
    this.pages.delete(address);
    this.pages.set(address, size);
    if (this.pages.size <= this.capacity) return null;
    const oldest = this.pages.keys().next().value;
    this.pages.delete(oldest);
    return oldest;
  }

  load(address) {
    if (!this.pages.has(address)) return null;
    const size = this.pages.get(address);
    this.save(address, size);
    return size;
  }
}
