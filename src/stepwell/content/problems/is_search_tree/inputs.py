def level_order(rng, size, balanced):
    values = []
    ranges = [(-(size // 2), size - size // 2)]
    for low, high in ranges:
        if low == high:
            values.append(None)
            continue
        value = (low + high) // 2 if balanced else rng.randrange(low, high)
        values.append(value)
        ranges += [(low, value), (value + 1, high)]
    while values and values[-1] is None:
        values.pop()
    return values


def generate(rng, size):
    values = level_order(rng, size, balanced=False)
    if values and rng.random() < 0.7:
        place = rng.choice([index for index, value in enumerate(values) if value is not None])
        values[place] += rng.choice([-2, -1, 1, 2])
    return (values,)


def worst_case(rng, size):
    return (level_order(rng, size, balanced=True),)
