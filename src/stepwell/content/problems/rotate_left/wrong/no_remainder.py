count, seconds = map(int, input().split())
tags = input().split()
cut = seconds
print(*tags[cut:], *tags[:cut])
