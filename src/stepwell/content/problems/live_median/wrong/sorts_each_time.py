class MarkBook:
    def __init__(self):
        self.marks = []

    def add(self, mark):
        self.marks.append(mark)

    def median(self):
        if not self.marks:
            return None
        marks = sorted(self.marks)
        return (marks[(len(marks) - 1) // 2] + marks[len(marks) // 2]) / 2
