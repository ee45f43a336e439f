import heapq


def merge_piles(piles):
    heap = list(piles)
    heapq.heapify(heap)
    seconds = 0
    while len(heap) > 1:
        merged = heapq.heappop(heap) + heapq.heappop(heap)
        seconds += merged
        heapq.heappush(heap, merged)
    return seconds
