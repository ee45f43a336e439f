rows = int(input().split()[0])
seat = 1
for row in range(1, rows + 1):
    print(*range(seat, seat + row))
    seat += row
