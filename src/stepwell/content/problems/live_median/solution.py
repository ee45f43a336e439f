import heapq


class MarkBook:
    def __init__(self):
        # The lower half is stored negated, so that its largest mark is on top.
        self.lower = []
        self.upper = []

    def add(self, mark):
        largest_lower = -heapq.heappushpop(self.lower, -mark)
        heapq.heappush(self.upper, largest_lower)
        if len(self.upper) > len(self.lower):
            heapq.heappush(self.lower, -heapq.heappop(self.upper))

    def median(self):
        if not self.lower:
            return None
        if len(self.lower) > len(self.upper):
            return float(-self.lower[0])
        return (self.upper[0] - self.lower[0]) / 2
