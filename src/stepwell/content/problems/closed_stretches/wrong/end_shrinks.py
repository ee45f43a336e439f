def closed_stretches(works):
    stretches = []
    for start, end in sorted(works):
        if stretches and start <= stretches[-1][1]:
            stretches[-1][1] = end
        else:
            stretches.append([start, end])
    return stretches
