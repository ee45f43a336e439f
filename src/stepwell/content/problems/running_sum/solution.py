def running_sum(nums):
    balances = []
    total = 0
    for payment in nums:
        total += payment
        balances.append(total)
    return balances
