from collections import deque


def window_swings(readings, width):
    highs, lows = deque(), deque()
    swings = []
    for index, reading in enumerate(readings):
        while highs and readings[highs[-1]] <= reading:
            highs.pop()
        while lows and readings[lows[-1]] >= reading:
            lows.pop()
        for candidates in (highs, lows):
            candidates.append(index)
            if candidates[0] <= index - width:
                candidates.popleft()
        if index >= width:
            swings.append(readings[highs[0]] - readings[lows[0]])
    return swings
