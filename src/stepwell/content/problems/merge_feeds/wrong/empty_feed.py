import heapq


def merge_feeds(feeds, count):
    heap = [(-times[0], feed, 0) for feed, times in enumerate(feeds)]
    heapq.heapify(heap)
    timeline = []
    while heap and len(timeline) < count:
        _, feed, index = heapq.heappop(heap)
        timeline.append([feed, index])
        if index + 1 < len(feeds[feed]):
            heapq.heappush(heap, (-feeds[feed][index + 1], feed, index + 1))
    return timeline
