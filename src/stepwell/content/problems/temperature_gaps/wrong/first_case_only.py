input()
input()
readings = list(map(int, input().split()))
print(max(readings) - min(readings))
