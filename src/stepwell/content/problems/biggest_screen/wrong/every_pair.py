def biggest_screen(poles):
    best = 0
    for right in range(len(poles)):
        for left in range(right):
            best = max(best, (right - left) * min(poles[left], poles[right]))
    return best
