import sys

stops = aboard = most = 0
for line in sys.stdin:
    off, on = map(int, line.split())
    stops += 1
    aboard += on - off
    most = max(most, aboard)
print(stops, most)
