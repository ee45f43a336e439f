from collections import deque


def module_order(count, rules):
    unlocks = [[] for _ in range(count)]
    waiting_for = [0] * count
    for before, after in rules:
        unlocks[before].append(after)
        waiting_for[after] += 1
    ready = deque(module for module in range(count) if waiting_for[module] == 0)
    order = []
    while ready:
        module = ready.popleft()
        order.append(module)
        for after in unlocks[module]:
            waiting_for[after] -= 1
            if waiting_for[after] == 0:
                ready.append(after)
    return order if len(order) == count else None
