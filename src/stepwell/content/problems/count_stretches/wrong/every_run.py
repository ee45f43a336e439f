def count_stretches(payments, amount):
    runs = 0
    for start in range(len(payments)):
        total = 0
        for payment in payments[start:]:
            total += payment
            if total == amount:
                runs += 1
    return runs
