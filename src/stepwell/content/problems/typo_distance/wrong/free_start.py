def typo_distance(typed, meant):
    above = [0] * (len(meant) + 1)
    for letter in typed:
        row = [above[0] + 2]
        for index, wanted in enumerate(meant):
            replace = above[index] + (0 if letter == wanted else 3)
            delete = above[index + 1] + 2
            add = row[index] + 2
            row.append(min(replace, delete, add))
        above = row
    return above[-1]
