def first_catchable(departures, arrival):
    low, high = 0, len(departures) - 1
    while low < high:
        middle = (low + high) // 2
        if departures[middle] < arrival:
            low = middle + 1
        else:
            high = middle
    return departures[low] if low < len(departures) else -1


def next_buses(departures, arrivals):
    return [first_catchable(departures, arrival) for arrival in arrivals]
