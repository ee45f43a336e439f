def module_order(count, rules):
    left = set(range(count))
    order = []
    while left:
        ready = left - {after for before, after in rules if before in left}
        if not ready:
            return None
        order.extend(ready)
        left -= ready
    return order
