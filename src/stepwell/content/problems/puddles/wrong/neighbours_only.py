def puddles(heights):
    amounts = []
    for i in range(1, len(heights) - 1):
        depth = min(heights[i - 1], heights[i + 1]) - heights[i]
        if depth > 0:
            amounts.append(depth)
    return amounts
