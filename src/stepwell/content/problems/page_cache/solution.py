from collections import OrderedDict


class PageCache:
    def __init__(self, capacity):
        self.capacity = capacity
        self.pages = OrderedDict()

    def save(self, address, size):
        self.pages[address] = size
        self.pages.move_to_end(address)
        if len(self.pages) > self.capacity:
            oldest, _ = self.pages.popitem(last=False)
            return oldest
        return None

    def load(self, address):
        if address not in self.pages:
            return None
        self.pages.move_to_end(address)
        return self.pages[address]
