def missing_exit(scans):
    left_over = 0
    for card in scans:
        left_over ^= card
    return left_over
