def sort_laundry(bags):
    for end in range(len(bags) - 1, 0, -1):
        for at in range(end):
            if bags[at] > bags[at + 1]:
                bags[at], bags[at + 1] = bags[at + 1], bags[at]
    return bags
