def laptops_needed(loans):
    most = 0
    for moment, _ in loans:
        most = max(most, sum(start <= moment < end for start, end in loans))
    return most
