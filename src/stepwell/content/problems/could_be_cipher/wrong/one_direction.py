def could_be_cipher(plain, coded):
    becomes = {}
    for before, after in zip(plain, coded):
        if becomes.setdefault(before, after) != after:
            return False
    return True
