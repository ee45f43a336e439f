def blank_lines(panel):
    after = [list(row) for row in panel]
    for r, row in enumerate(panel):
        for c, bulb in enumerate(row):
            if bulb == 0:
                for column in range(len(row)):
                    after[r][column] = 0
                for other in after:
                    other[c] = 0
    return after
