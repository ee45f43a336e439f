count, seconds = map(int, input().split())
tags = input().split()
for _ in range(seconds % count):
    first = tags[0]
    for at in range(count - 1):
        tags[at] = tags[at + 1]
    tags[-1] = first
print(*tags)
