def can_walk(count, paths, start, end):
    reached = {start}
    for a, b in paths:
        if a in reached or b in reached:
            reached.update([a, b])
    return end in reached
