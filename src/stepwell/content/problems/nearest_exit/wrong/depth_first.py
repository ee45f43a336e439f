from collections import deque


def nearest_exit(plan):
    seat = next((r, row.index("S")) for r, row in enumerate(plan) if "S" in row)
    height, width = len(plan), len(plan[0])
    seen = {seat}
    queue = deque([(seat, 0)])
    while queue:
        (row, column), steps = queue.pop()
        if plan[row][column] == "E":
            return steps
        for r, c in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]:
            if 0 <= r < height and 0 <= c < width and plan[r][c] != "#" and (r, c) not in seen:
                seen.add((r, c))
                queue.append(((r, c), steps + 1))
    return None
