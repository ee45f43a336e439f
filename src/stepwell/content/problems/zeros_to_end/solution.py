count = int(input())
kept = [entry for entry in map(int, input().split()) if entry != 0]
print(*kept, *[0] * (count - len(kept)))
