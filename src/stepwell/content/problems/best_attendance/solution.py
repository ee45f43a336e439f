def best_attendance(days, notes):
    best = left = absences = 0
    for right, day in enumerate(days):
        absences += 1 - day
        while absences > notes:
            absences -= 1 - days[left]
            left += 1
        best = max(best, right - left + 1)
    return best
