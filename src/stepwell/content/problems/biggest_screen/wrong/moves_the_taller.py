def biggest_screen(poles):
    best = 0
    left, right = 0, len(poles) - 1
    while left < right:
        best = max(best, (right - left) * min(poles[left], poles[right]))
        if poles[left] > poles[right]:
            left += 1
        else:
            right -= 1
    return best
