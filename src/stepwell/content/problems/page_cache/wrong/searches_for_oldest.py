class PageCache:
    def __init__(self, capacity):
        self.capacity = capacity
        self.sizes = {}
        self.last_used = {}
        self.clock = 0

    def use(self, address):
        self.clock += 1
        self.last_used[address] = self.clock

    def save(self, address, size):
        self.sizes[address] = size
        self.use(address)
        if len(self.sizes) <= self.capacity:
            return None
        oldest = min(self.last_used, key=self.last_used.get)
        del self.sizes[oldest], self.last_used[oldest]
        return oldest

    def load(self, address):
        if address in self.sizes:
            self.use(address)
        return self.sizes.get(address)
