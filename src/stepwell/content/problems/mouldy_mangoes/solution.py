def mouldy_mangoes(tray):
    slots = [list(row) for row in tray]
    rows, columns = len(slots), len(slots[0])
    good = sum(row.count("G") for row in tray)
    newest = [(r, c) for r in range(rows) for c in range(columns) if slots[r][c] == "M"]
    nights = 0
    while good and newest:
        nights += 1
        tonight = []
        for row, column in newest:
            for r, c in (
                (row + 1, column),
                (row - 1, column),
                (row, column + 1),
                (row, column - 1),
            ):
                if 0 <= r < rows and 0 <= c < columns and slots[r][c] == "G":
                    slots[r][c] = "M"
                    good -= 1
                    tonight.append((r, c))
        newest = tonight
    return -1 if good else nights
