import sys

stops = aboard = most = 0
for line in sys.stdin:
    off, on = map(int, line.split())
    stops += 1
    most = max(most, aboard + on)
    aboard += on - off
print(stops, most)
