def typo_distance(typed, meant):
    if not typed or not meant:
        return 2 * (len(typed) + len(meant))
    if typed[0] == meant[0]:
        return typo_distance(typed[1:], meant[1:])
    replace = typo_distance(typed[1:], meant[1:]) + 3
    delete = typo_distance(typed[1:], meant) + 2
    add = typo_distance(typed, meant[1:]) + 2
    return min(replace, delete, add)
