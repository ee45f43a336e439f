def squash_runs(row):
    pieces = []
    length = 0
    for index, letter in enumerate(row):
        length += 1
        if index == len(row) - 1 or row[index + 1] != letter:
            pieces.append(f"{length}{letter}")
            length = 0
    return "".join(pieces)
