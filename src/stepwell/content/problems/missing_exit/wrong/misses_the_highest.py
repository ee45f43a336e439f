def missing_exit(scans):
    scans = sorted(scans)
    for at in range(0, len(scans) - 1, 2):
        if scans[at] != scans[at + 1]:
            return scans[at]
    return scans[0]
