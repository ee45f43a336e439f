def biggest_poster(heights):
    largest = 0
    growing = []
    for index, height in enumerate([*heights, 0]):
        start = index
        while growing and growing[-1][1] > height:
            start, taller = growing.pop()
            largest = max(largest, taller * (index - start))
        growing.append((start, height))
    return largest
