from collections import deque


class PrintQueue:
    def __init__(self, capacity):
        self.capacity = capacity
        self.jobs = deque()

    def add(self, job):
        if len(self.jobs) >= self.capacity:
            return False
        self.jobs.append(job)
        return True

    def print_next(self):
        return self.jobs.pop() if self.jobs else None
