def puddles(heights):
    amounts = []
    wall = amount = 0
    for height in heights:
        if height >= wall:
            if amount > 0:
                amounts.append(amount)
            wall, amount = height, 0
        else:
            amount += wall - height
    return amounts
