def scooter_trip(charges):
    dock = 0
    while dock < len(charges) - 1:
        if charges[dock] == 0:
            return False
        dock += charges[dock]
    return True
