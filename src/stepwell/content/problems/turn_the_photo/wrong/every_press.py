side, presses = map(int, input().split())
photo = [input().split() for _ in range(side)]
for _ in range(presses):
    photo = [column[::-1] for column in zip(*photo, strict=True)]
for row in photo:
    print(" ".join(row))
