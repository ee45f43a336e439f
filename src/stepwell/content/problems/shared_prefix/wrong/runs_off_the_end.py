def shared_prefix(names):
    first = names[0]
    for at, letter in enumerate(first):
        for name in names:
            if name[at] != letter:
                return first[:at]
    return first
