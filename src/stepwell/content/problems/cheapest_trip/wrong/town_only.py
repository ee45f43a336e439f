import heapq


def cheapest_trip(count, coaches):
    leaving = [[] for _ in range(count)]
    for origin, destination, fare in coaches:
        leaving[origin].append((destination, fare))
    settled = set()
    journeys = [(0, 0, True)]
    while journeys:
        cost, town, has_voucher = heapq.heappop(journeys)
        if town == count - 1:
            return cost
        if town in settled:
            continue
        settled.add(town)
        for destination, fare in leaving[town]:
            heapq.heappush(journeys, (cost + fare, destination, has_voucher))
            if has_voucher:
                heapq.heappush(journeys, (cost, destination, False))
    return None
