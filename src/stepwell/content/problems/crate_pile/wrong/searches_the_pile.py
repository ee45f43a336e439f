class CratePile:
    def __init__(self):
        self.weights = []

    def put(self, weight):
        self.weights.append(weight)

    def take(self):
        return self.weights.pop() if self.weights else -1

    def peek(self):
        return self.weights[-1] if self.weights else -1

    def lightest(self):
        return min(self.weights, default=-1)
