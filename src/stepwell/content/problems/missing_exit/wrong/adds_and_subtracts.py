def missing_exit(scans):
    return sum(scans[::2]) - sum(scans[1::2])
