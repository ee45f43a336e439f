def running_sum(nums):
    balances = []
    previous = 0
    for payment in nums:
        balances.append(previous + payment)
        previous = payment
    return balances
