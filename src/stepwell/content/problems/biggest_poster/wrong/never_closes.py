def biggest_poster(heights):
    largest = 0
    growing = []
    for index, height in enumerate(heights):
        while growing and heights[growing[-1]] > height:
            taller = heights[growing.pop()]
            start = growing[-1] + 1 if growing else 0
            largest = max(largest, taller * (index - start))
        growing.append(index)
    return largest
