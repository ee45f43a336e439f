def generate(rng, size):
    # With few different digits, one card is often the start of another.
    digits = rng.sample("0123456789", rng.choice([2, 2, 3]))
    cards = ["".join(rng.choices(digits, k=rng.randint(1, 4))) for _ in range(max(size, 1))]
    return ([int(card) for card in cards],)


def worst_case(rng, size):
    return ([10**9] + [rng.randrange(10 ** rng.randint(4, 9)) for _ in range(size - 1)],)
