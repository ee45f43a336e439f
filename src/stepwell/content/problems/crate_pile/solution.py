class CratePile:
    def __init__(self):
        self.weights = []
        self.lows = []

    def put(self, weight):
        self.weights.append(weight)
        self.lows.append(min(weight, self.lows[-1]) if self.lows else weight)

    def take(self):
        if not self.weights:
            return -1
        self.lows.pop()
        return self.weights.pop()

    def peek(self):
        return self.weights[-1] if self.weights else -1

    def lightest(self):
        return self.lows[-1] if self.lows else -1
