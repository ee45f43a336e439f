count, seconds = map(int, input().split())
tags = input().split()
cut = -seconds % count
print(*tags[cut:], *tags[:cut])
