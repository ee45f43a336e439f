def scooter_trip(charges):
    reached = [True] + [False] * (len(charges) - 1)
    for dock, charge in enumerate(charges):
        if reached[dock]:
            for stop in range(dock + 1, min(dock + charge + 1, len(charges))):
                reached[stop] = True
    return reached[-1]
