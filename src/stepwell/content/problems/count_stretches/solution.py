def count_stretches(payments, amount):
    times_seen = {0: 1}
    total = runs = 0
    for payment in payments:
        total += payment
        runs += times_seen.get(total - amount, 0)
        times_seen[total] = times_seen.get(total, 0) + 1
    return runs
