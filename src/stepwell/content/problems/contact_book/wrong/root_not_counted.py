class Node:
    def __init__(self):
        self.count = 0
        self.children = {}


class ContactBook:
    def __init__(self):
        self.root = Node()

    def add(self, name):
        node = self.root
        for letter in name:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
            node.count += 1

    def count_starting(self, prefix):
        node = self.root
        for letter in prefix:
            if letter not in node.children:
                return 0
            node = node.children[letter]
        return node.count
