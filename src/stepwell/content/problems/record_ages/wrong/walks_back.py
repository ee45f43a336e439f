def record_ages(steps):
    ages = []
    for today, count in enumerate(steps):
        earlier = today - 1
        while earlier >= 0 and steps[earlier] <= count:
            earlier -= 1
        ages.append(today - earlier if earlier >= 0 else 0)
    return ages
