def water_depths(heights):
    depths = [0] * len(heights)
    left, right = 0, len(heights) - 1
    left_wall = right_wall = 0
    while left <= right:
        left_wall = max(left_wall, heights[left])
        right_wall = max(right_wall, heights[right])
        if left_wall <= right_wall:
            depths[left] = left_wall - heights[left]
            left += 1
        else:
            depths[right] = right_wall - heights[right]
            right -= 1
    return depths


def puddles(heights):
    amounts = []
    amount = 0
    for depth in water_depths(heights):
        amount += depth
        # The last column is always dry, so every puddle gets closed.
        if depth == 0 and amount > 0:
            amounts.append(amount)
            amount = 0
    return amounts
