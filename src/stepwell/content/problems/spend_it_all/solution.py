def spend_it_all(prices, credit):
    prices = sorted(prices)
    baskets = []

    def choose(start, basket, left):
        if left == 0:
            baskets.append(basket)
        for index in range(start, len(prices)):
            if index > start and prices[index] == prices[index - 1]:
                continue
            if prices[index] <= left:
                choose(index + 1, [*basket, prices[index]], left - prices[index])

    choose(0, [], credit)
    return baskets
