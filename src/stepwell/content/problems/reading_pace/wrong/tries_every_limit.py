def days_needed(chapters, limit):
    days, today = 1, 0
    for pages in chapters:
        if today + pages > limit:
            days += 1
            today = 0
        today += pages
    return days


def reading_pace(chapters, days):
    limit = max(chapters, default=0)
    while days_needed(chapters, limit) > days:
        limit += 1
    return limit
