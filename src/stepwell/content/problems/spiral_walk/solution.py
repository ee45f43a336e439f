rows, columns = map(int, input().split())
grid = [input().split() for _ in range(rows)]
top, bottom, left, right = 0, rows - 1, 0, columns - 1
walk = []
while top <= bottom and left <= right:
    walk += [grid[top][column] for column in range(left, right + 1)]
    top += 1
    walk += [grid[row][right] for row in range(top, bottom + 1)]
    right -= 1
    if top <= bottom:
        walk += [grid[bottom][column] for column in range(right, left - 1, -1)]
        bottom -= 1
    if left <= right:
        walk += [grid[row][left] for row in range(bottom, top - 1, -1)]
        left += 1
print(*walk)
