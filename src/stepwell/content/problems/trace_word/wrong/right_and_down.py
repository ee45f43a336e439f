def trace_word(grid, word):
    rows, columns = len(grid), len(grid[0])
    used = [[False] * columns for _ in range(rows)]

    def spells(row, column, at):
        if not (0 <= row < rows and 0 <= column < columns):
            return False
        if used[row][column] or grid[row][column] != word[at]:
            return False
        if at == len(word) - 1:
            return True
        used[row][column] = True
        found = spells(row + 1, column, at + 1) or spells(row, column + 1, at + 1)
        used[row][column] = False
        return found

    return any(spells(row, column, 0) for row in range(rows) for column in range(columns))
