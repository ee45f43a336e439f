def level_order(rng, size, deep):
    values = []
    ranges = [(-(size // 2), size - size // 2)]
    for low, high in ranges:
        if low == high:
            values.append(None)
            continue
        if deep:
            # Ten nodes for each level of a long spine.
            value = low + 9 if high - low > 120 else (low + high) // 2
        else:
            value = rng.randrange(low, high)
        values.append(value)
        ranges += [(low, value), (value + 1, high)]
    while values and values[-1] is None:
        values.pop()
    return values


def generate(rng, size):
    values = level_order(rng, size, deep=False)
    # The worst case obeys the rule, so a tree as large as that is always disturbed.
    if values and (size > 5_000 or rng.random() < 0.7):
        place = rng.choice([index for index, value in enumerate(values) if value is not None])
        values[place] += rng.choice([-2, -1, 1, 2])
    return (values,)


def worst_case(rng, size):
    return (level_order(rng, size, deep=True),)
