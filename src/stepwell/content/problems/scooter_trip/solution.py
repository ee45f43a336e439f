def scooter_trip(charges):
    farthest = 0
    for dock, charge in enumerate(charges):
        if dock > farthest:
            return False
        farthest = max(farthest, dock + charge)
    return True
