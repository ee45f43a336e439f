import sys

stops = aboard = most = 0
lines = sys.stdin.readlines()
for line in lines + lines[-1:]:
    off, on = map(int, line.split())
    stops += 1
    aboard += on - off
    most = max(most, aboard)
print(stops, most)
