def two_buses(count, quarrels):
    rivals = [[] for _ in range(count)]
    for a, b in quarrels:
        rivals[a].append(b)
        rivals[b].append(a)
    bus = [None] * count
    for first in range(count):
        if bus[first] is not None:
            continue
        bus[first] = 0
        waiting = [first]
        while waiting:
            student = waiting.pop()
            for rival in rivals[student]:
                if bus[rival] is None:
                    bus[rival] = 1 - bus[student]
                    waiting.append(rival)
                elif bus[rival] == bus[student]:
                    return False
    return True
