def merge_feeds(feeds, count):
    taken = [0] * len(feeds)
    timeline = []
    while len(timeline) < count:
        fronts = [(-times[taken[f]], f) for f, times in enumerate(feeds) if taken[f] < len(times)]
        if not fronts:
            break
        _, feed = min(fronts)
        timeline.append([feed, taken[feed]])
        taken[feed] += 1
    return timeline
