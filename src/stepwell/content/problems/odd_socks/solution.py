def odd_socks(tags):
    both = 0
    for tag in tags:
        both ^= tag
    bit = both & -both
    one = 0
    for tag in tags:
        if tag & bit:
            one ^= tag
    return sorted([one, both ^ one])
