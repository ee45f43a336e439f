import heapq


def laptops_needed(loans):
    return_times = []
    for start, end in sorted(loans):
        if return_times and return_times[0] < start:
            heapq.heappop(return_times)
        heapq.heappush(return_times, end)
    return len(return_times)
