def warmest_spell(temperatures, days):
    starts = range(len(temperatures) - days + 1)
    return max(sum(temperatures[start : start + days]) for start in starts) / days
