def product_of_others(cards):
    products = []
    for skipped in range(len(cards)):
        product = 1
        for index, card in enumerate(cards):
            if index != skipped:
                product *= card
        products.append(product)
    return products
