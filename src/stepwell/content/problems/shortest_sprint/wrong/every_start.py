def shortest_sprint(words, goal):
    shortest = None
    for start in range(len(words)):
        total = 0
        for end in range(start, len(words)):
            total += words[end]
            if total >= goal:
                if shortest is None or end - start + 1 < shortest:
                    shortest = end - start + 1
                break
    return shortest
