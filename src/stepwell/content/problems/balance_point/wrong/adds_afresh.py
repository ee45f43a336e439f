def balance_point(weights):
    for at in range(len(weights)):
        if sum(weights[:at]) == sum(weights[at + 1 :]):
            return at
    return -1
