def could_be_cipher(plain, coded):
    becomes, came_from = {}, {}
    for before, after in zip(plain, coded, strict=True):
        if becomes.setdefault(before, after) != after:
            return False
        if came_from.setdefault(after, before) != before:
            return False
    return True
