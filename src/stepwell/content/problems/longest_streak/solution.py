def longest_streak(minutes, goal):
    longest = current = 0
    for studied in minutes:
        if studied >= goal:
            current += 1
            longest = max(longest, current)
        else:
            current = 0
    return longest
