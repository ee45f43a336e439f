def dry_routes(town):
    def routes(row, column):
        if row < 0 or column < 0 or town[row][column] == "#":
            return 0
        if row == column == 0:
            return 1
        return routes(row - 1, column) + routes(row, column - 1)

    return routes(len(town) - 1, len(town[0]) - 1)
