def product_of_others(cards):
    products = []
    before = 1
    for card in cards:
        products.append(before)
        before *= card
    after = 1
    for index in reversed(range(len(cards))):
        products[index] *= after
        after *= cards[index]
    return products
