def count_ponds(field):
    water = {(r, c) for r, row in enumerate(field) for c, square in enumerate(row) if square == "~"}
    steps = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]
    ponds = 0
    while water:
        to_visit = [water.pop()]
        drains = False
        while to_visit:
            r, c = to_visit.pop()
            if r == 0 or c == 0:
                drains = True
            for dr, dc in steps:
                if (r + dr, c + dc) in water:
                    water.remove((r + dr, c + dc))
                    to_visit.append((r + dr, c + dc))
        if not drains:
            ponds += 1
    return ponds
