last = int(input()) - 1
entries = list(map(int, input().split()))
at = 0
while at < last:
    if entries[at] == 0:
        entries[at], entries[last] = entries[last], 0
        last -= 1
    else:
        at += 1
print(*entries)
