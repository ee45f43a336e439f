def shortest_sprint(words, goal):
    shortest = None
    start = total = 0
    for end, written in enumerate(words):
        total += written
        if total >= goal:
            if shortest is None or end - start + 1 < shortest:
                shortest = end - start + 1
            total -= words[start]
            start += 1
    return shortest
