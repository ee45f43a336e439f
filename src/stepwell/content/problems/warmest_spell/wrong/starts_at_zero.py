def warmest_spell(temperatures, days):
    total = sum(temperatures[:days])
    best = max(0, total)
    for index in range(days, len(temperatures)):
        total += temperatures[index] - temperatures[index - days]
        best = max(best, total)
    return best / days
