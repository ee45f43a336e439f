def blank_lines(panel):
    for row in panel:
        for c in range(len(row)):
            if row[c] == 0:
                row[:] = [0] * len(row)
                for other in panel:
                    other[c] = 0
    return panel
