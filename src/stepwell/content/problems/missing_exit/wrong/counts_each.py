def missing_exit(scans):
    for card in scans:
        if scans.count(card) == 1:
            return card
