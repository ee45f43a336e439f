def loudspeaker_stalls(offers):
    return max(sum(offers[::2]), sum(offers[1::2]))
