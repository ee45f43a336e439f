rows, seat = map(int, input().split())
for row in range(1, rows + 1):
    print(*range(seat, seat + row))
