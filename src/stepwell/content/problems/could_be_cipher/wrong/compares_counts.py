from collections import Counter


def could_be_cipher(plain, coded):
    return sorted(Counter(plain).values()) == sorted(Counter(coded).values())
