input()
leaders = []
best = -1
for score in reversed(list(map(int, input().split()))):
    if score >= best:
        leaders.append(score)
        best = score
print(*reversed(leaders))
