def count_ponds(field):
    water = {(r, c) for r, row in enumerate(field) for c, square in enumerate(row) if square == "~"}
    steps = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]
    ponds = 0
    while water:
        to_visit = [water.pop()]
        drains = False
        while to_visit:
            r, c = to_visit.pop()
            if r in (0, len(field) - 1) or c in (0, len(field[0]) - 1):
                drains = True
            for dr, dc in steps:
                if (r + dr, c + dc) in water:
                    water.remove((r + dr, c + dc))
                    to_visit.append((r + dr, c + dc))
        if not drains:
            ponds += 1
    return ponds
