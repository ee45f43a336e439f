def loudspeaker_stalls(offers):
    def best(stall):
        if stall >= len(offers):
            return 0
        return max(best(stall + 1), offers[stall] + best(stall + 2))

    return best(0)
