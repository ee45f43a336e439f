def three_weights(weights, target):
    weights = sorted(weights)
    ways = []
    for first in range(len(weights)):
        left, right = first + 1, len(weights) - 1
        while left < right:
            total = weights[first] + weights[left] + weights[right]
            if total == target:
                ways.append((weights[first], weights[left], weights[right]))
            if total < target:
                left += 1
            else:
                right -= 1
    return [list(way) for way in sorted(ways)]
