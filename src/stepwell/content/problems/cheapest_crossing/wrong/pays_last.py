def cheapest_crossing(tolls):
    two_back = one_back = 0
    for toll in tolls:
        two_back, one_back = one_back, toll + min(two_back, one_back)
    return one_back
