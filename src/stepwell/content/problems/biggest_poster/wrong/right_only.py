def biggest_poster(heights):
    largest = 0
    growing = []
    for index, height in enumerate([*heights, 0]):
        while growing and heights[growing[-1]] > height:
            start = growing.pop()
            taller = heights[start]
            largest = max(largest, taller * (index - start))
        growing.append(index)
    return largest
