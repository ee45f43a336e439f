def shared_tune(first, second):
    above = [0] * (len(second) + 1)
    for note in first:
        row = [0]
        for at, other in enumerate(second):
            if note == other:
                row.append(above[at + 1] + 1)
            else:
                row.append(max(above[at + 1], row[at]))
        above = row
    return above[-1]
