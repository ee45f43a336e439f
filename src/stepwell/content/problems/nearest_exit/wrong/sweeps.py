def nearest_exit(plan):
    height, width = len(plan), len(plan[0])
    distance = [[0 if square == "S" else None for square in row] for row in plan]
    for steps in range(height * width):
        edge = [(r, c) for r in range(height) for c in range(width) if distance[r][c] == steps]
        if not edge:
            break
        for row, column in edge:
            if plan[row][column] == "E":
                return steps
            for down, across in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
                r, c = row + down, column + across
                is_open = 0 <= r < height and 0 <= c < width and plan[r][c] != "#"
                if is_open and distance[r][c] is None:
                    distance[r][c] = steps + 1
    return None
