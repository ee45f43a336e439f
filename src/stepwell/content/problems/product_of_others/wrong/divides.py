import math


def product_of_others(cards):
    whole = math.prod(cards)
    return [whole // card if card else 0 for card in cards]
