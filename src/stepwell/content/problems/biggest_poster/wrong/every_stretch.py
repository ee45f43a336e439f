def biggest_poster(heights):
    largest = 0
    for start, lowest in enumerate(heights):
        for end in range(start, len(heights)):
            lowest = min(lowest, heights[end])
            largest = max(largest, lowest * (end - start + 1))
    return largest
