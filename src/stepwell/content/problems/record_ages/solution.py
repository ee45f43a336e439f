def record_ages(steps):
    ages = []
    candidates = []
    for today, count in enumerate(steps):
        while candidates and steps[candidates[-1]] <= count:
            candidates.pop()
        ages.append(today - candidates[-1] if candidates else 0)
        candidates.append(today)
    return ages
