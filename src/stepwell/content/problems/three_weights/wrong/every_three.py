def three_weights(weights, target):
    weights = sorted(weights)
    ways = set()
    for first in range(len(weights)):
        for second in range(first + 1, len(weights)):
            for third in range(second + 1, len(weights)):
                if weights[first] + weights[second] + weights[third] == target:
                    ways.add((weights[first], weights[second], weights[third]))
    return [list(way) for way in ways]
