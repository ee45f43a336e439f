def count_ponds(field):
    water = {(r, c) for r, row in enumerate(field) for c, square in enumerate(row) if square == "~"}
    steps = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]
    ponds = set()
    for first in water:
        body = {first}
        to_visit = [first]
        while to_visit:
            r, c = to_visit.pop()
            for dr, dc in steps:
                square = (r + dr, c + dc)
                if square in water and square not in body:
                    body.add(square)
                    to_visit.append(square)
        if all(0 < r < len(field) - 1 and 0 < c < len(field[0]) - 1 for r, c in body):
            ponds.add(min(body))
    return len(ponds)
