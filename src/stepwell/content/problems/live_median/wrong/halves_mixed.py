import heapq


class MarkBook:
    def __init__(self):
        self.lower = []
        self.upper = []

    def add(self, mark):
        heapq.heappush(self.upper, mark)
        if len(self.upper) > len(self.lower):
            heapq.heappush(self.lower, -heapq.heappop(self.upper))

    def median(self):
        if not self.lower:
            return None
        if len(self.lower) > len(self.upper):
            return float(-self.lower[0])
        return (self.upper[0] - self.lower[0]) / 2
