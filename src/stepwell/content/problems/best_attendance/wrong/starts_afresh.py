def best_attendance(days, notes):
    best = left = absences = 0
    for right, day in enumerate(days):
        absences += 1 - day
        if absences > notes:
            left, absences = right + 1, 0
        best = max(best, right - left + 1)
    return best
