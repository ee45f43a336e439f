def days_needed(chapters, limit):
    days, today = 1, 0
    for pages in chapters:
        if today + pages > limit:
            days += 1
            today = 0
        today += pages
    return days


def reading_pace(chapters, days):
    low, high = max(chapters, default=0), sum(chapters)
    while low < high:
        middle = (low + high) // 2
        if days_needed(chapters, middle) <= days:
            high = middle
        else:
            low = middle + 1
    return low
