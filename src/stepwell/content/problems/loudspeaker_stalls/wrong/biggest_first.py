def loudspeaker_stalls(offers):
    chosen = set()
    for stall in sorted(range(len(offers)), key=lambda stall: -offers[stall]):
        if stall - 1 not in chosen and stall + 1 not in chosen:
            chosen.add(stall)
    return sum(offers[stall] for stall in chosen)
