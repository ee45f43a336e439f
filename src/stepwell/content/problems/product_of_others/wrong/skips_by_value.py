import math


def product_of_others(cards):
    return [math.prod(other for other in cards if other != card) for card in cards]
