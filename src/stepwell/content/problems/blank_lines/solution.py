def blank_lines(panel):
    row_off = [False] * len(panel)
    column_off = [False] * len(panel[0])
    for r, row in enumerate(panel):
        for c, bulb in enumerate(row):
            if bulb == 0:
                row_off[r] = column_off[c] = True
    for r, row in enumerate(panel):
        for c in range(len(row)):
            if row_off[r] or column_off[c]:
                row[c] = 0
    return panel
