class ContactBook:
    def __init__(self):
        self.names = []

    def add(self, name):
        self.names.append(name)

    def count_starting(self, prefix):
        return sum(name.startswith(prefix) for name in self.names)
