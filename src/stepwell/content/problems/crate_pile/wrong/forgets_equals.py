class CratePile:
    def __init__(self):
        self.weights = []
        self.lows = []

    def put(self, weight):
        self.weights.append(weight)
        if not self.lows or weight < self.lows[-1]:
            self.lows.append(weight)

    def take(self):
        if not self.weights:
            return -1
        if self.lows and self.lows[-1] == self.weights[-1]:
            self.lows.pop()
        return self.weights.pop()

    def peek(self):
        return self.weights[-1] if self.weights else -1

    def lightest(self):
        return self.lows[-1] if self.lows else -1
