def can_walk(count, paths, start, end):
    seen = {start}
    to_explore = [start]
    while to_explore:
        building = to_explore.pop()
        for a, b in paths:
            if building in (a, b):
                other = b if a == building else a
                if other not in seen:
                    seen.add(other)
                    to_explore.append(other)
    return end in seen
