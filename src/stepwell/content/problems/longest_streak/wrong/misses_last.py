def longest_streak(minutes, goal):
    longest = current = 0
    for studied in minutes:
        if studied >= goal:
            current += 1
        else:
            longest = max(longest, current)
            current = 0
    return longest
