def mouldy_mangoes(tray):
    slots = [list(row) for row in tray]
    rows, columns = len(slots), len(slots[0])
    nights = 0
    while any("G" in row for row in slots):
        tonight = [
            (r, c)
            for row in range(rows)
            for column in range(columns)
            if slots[row][column] == "M"
            for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1))
            if 0 <= r < rows and 0 <= c < columns and slots[r][c] == "G"
        ]
        if not tonight:
            return -1
        for r, c in tonight:
            slots[r][c] = "M"
        nights += 1
    return nights
