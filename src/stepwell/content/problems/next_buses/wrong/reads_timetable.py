def next_buses(departures, arrivals):
    buses = []
    for arrival in arrivals:
        caught = -1
        for departure in departures:
            if departure >= arrival:
                caught = departure
                break
        buses.append(caught)
    return buses
