def odd_socks(tags):
    both = 0
    for tag in tags:
        both ^= tag
    bit = 1
    one = 0
    for tag in tags:
        if tag & bit:
            one ^= tag
    return sorted([one, both ^ one])
