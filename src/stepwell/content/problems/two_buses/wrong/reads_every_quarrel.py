def two_buses(count, quarrels):
    bus = [None] * count
    for first in range(count):
        if bus[first] is not None:
            continue
        bus[first] = 0
        waiting = [first]
        while waiting:
            student = waiting.pop()
            for rival in [a + b - student for a, b in quarrels if student in (a, b)]:
                if bus[rival] is None:
                    bus[rival] = 1 - bus[student]
                    waiting.append(rival)
                elif bus[rival] == bus[student]:
                    return False
    return True
