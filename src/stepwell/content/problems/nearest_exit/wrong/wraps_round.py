from collections import deque


def nearest_exit(plan):
    seat = next((r, row.index("S")) for r, row in enumerate(plan) if "S" in row)
    steps = {seat: 0}
    queue = deque([seat])
    while queue:
        row, column = queue.popleft()
        if plan[row][column] == "E":
            return steps[row, column]
        for r, c in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]:
            on_plan = -1 <= r < len(plan) and -1 <= c < len(plan[0])
            if on_plan and plan[r][c] != "#" and (r, c) not in steps:
                steps[r, c] = steps[row, column] + 1
                queue.append((r, c))
    return None
