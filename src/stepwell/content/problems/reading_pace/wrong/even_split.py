def reading_pace(chapters, days):
    return max(max(chapters, default=0), (sum(chapters) + days - 1) // days)
