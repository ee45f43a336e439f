count, limit = map(int, input().split())
best = [0] * (limit + 1)
for _ in range(count):
    weight, value = map(int, input().split())
    for room in range(limit, weight - 1, -1):
        taken = best[room - weight] + value
        if taken > best[room]:
            best[room] = taken
print(best[limit])
