def can_walk(count, paths, start, end):
    neighbours = [[] for _ in range(count)]
    for a, b in paths:
        neighbours[a].append(b)
    seen = {start}
    to_explore = [start]
    while to_explore:
        for building in neighbours[to_explore.pop()]:
            if building not in seen:
                seen.add(building)
                to_explore.append(building)
    return end in seen
