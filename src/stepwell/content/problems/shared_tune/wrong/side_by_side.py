def shared_tune(first, second):
    above = [0] * (len(second) + 1)
    longest = 0
    for note in first:
        row = [0]
        for at, other in enumerate(second):
            if note == other:
                row.append(above[at] + 1)
            else:
                row.append(0)
        above = row
        longest = max(longest, *row)
    return longest
