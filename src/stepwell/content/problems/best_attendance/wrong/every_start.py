def best_attendance(days, notes):
    best = 0
    for start in range(len(days)):
        absences = 0
        for end in range(start, len(days)):
            absences += 1 - days[end]
            if absences > notes:
                break
            best = max(best, end - start + 1)
    return best
