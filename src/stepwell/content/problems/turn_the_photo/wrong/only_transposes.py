side, presses = map(int, input().split())
photo = [input().split() for _ in range(side)]
for _ in range(presses % 4):
    photo = list(zip(*photo))
for row in photo:
    print(" ".join(row))
