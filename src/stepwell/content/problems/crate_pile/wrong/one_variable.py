class CratePile:
    def __init__(self):
        self.weights = []
        self.low = -1

    def put(self, weight):
        self.low = min(self.low, weight) if self.weights else weight
        self.weights.append(weight)

    def take(self):
        return self.weights.pop() if self.weights else -1

    def peek(self):
        return self.weights[-1] if self.weights else -1

    def lightest(self):
        return self.low if self.weights else -1
