count, room = map(int, input().split())
things = [tuple(map(int, input().split())) for _ in range(count)]
total = 0
for weight, value in sorted(things, key=lambda thing: -thing[1] / thing[0]):
    if weight <= room:
        room -= weight
        total += value
print(total)
