def sort_laundry(bags):
    low, at, high = 0, 0, len(bags) - 1
    while at <= high:
        if bags[at] == 0:
            bags[low], bags[at] = bags[at], bags[low]
            low += 1
            at += 1
        elif bags[at] == 1:
            at += 1
        else:
            bags[high], bags[at] = bags[at], bags[high]
            high -= 1
            at += 1
    return bags
