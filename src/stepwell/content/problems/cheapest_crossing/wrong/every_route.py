def cheapest_crossing(tolls):
    def onward(place):
        if place >= len(tolls):
            return 0
        return tolls[place] + min(onward(place + 1), onward(place + 2))

    return min(onward(0), onward(1))
