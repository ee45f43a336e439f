def window_swings(readings, width):
    swings = []
    for start in range(len(readings) - width + 1):
        stretch = readings[start : start + width]
        swings.append(max(stretch) - min(stretch))
    return swings
