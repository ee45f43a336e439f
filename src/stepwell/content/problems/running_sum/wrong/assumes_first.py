def running_sum(nums):
    balances = [nums[0]]
    for payment in nums[1:]:
        balances.append(balances[-1] + payment)
    return balances
