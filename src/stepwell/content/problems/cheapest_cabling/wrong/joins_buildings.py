def cheapest_cabling(count, quotes):
    parent = list(range(count))

    def leader(building):
        while parent[building] != building:
            parent[building] = parent[parent[building]]
            building = parent[building]
        return building

    total, groups = 0, count
    for price, a, b in sorted([price, a, b] for a, b, price in quotes):
        first, second = leader(a), leader(b)
        if first != second:
            parent[a] = second
            total += price
            groups -= 1
    return total if groups == 1 else -1
