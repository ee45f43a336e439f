count = int(input())
entries = list(map(int, input().split()))
for at in reversed(range(count)):
    if entries[at] == 0:
        for later in range(at, count - 1):
            entries[later] = entries[later + 1]
        entries[-1] = 0
print(*entries)
