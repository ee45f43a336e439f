from functools import cmp_to_key


def order(a, b):
    return (a + b < b + a) - (a + b > b + a)


def jackpot_number(cards):
    texts = sorted(map(str, cards), key=cmp_to_key(order))
    return "".join(texts)
