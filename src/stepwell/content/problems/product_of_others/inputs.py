def generate(rng, size):
    cards = [rng.randint(-3, 3) for _ in range(min(size, 9))]
    cards += rng.choices([-1, 1], k=size - len(cards))
    rng.shuffle(cards)
    return (cards,)


def worst_case(rng, size):
    cards = rng.choices([-1, 1], k=size)
    for ninth in range(9):
        cards[ninth * size // 9] = rng.choice([-9, 9])
    return (cards,)
