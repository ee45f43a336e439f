def puddles(heights):
    amounts = []
    amount = 0
    for index, height in enumerate(heights):
        depth = min(max(heights[: index + 1]), max(heights[index:])) - height
        amount += depth
        if depth == 0 and amount > 0:
            amounts.append(amount)
            amount = 0
    return amounts
