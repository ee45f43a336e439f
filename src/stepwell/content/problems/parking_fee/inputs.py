def clock(minutes):
    return f"{minutes // 60 % 24:02}:{minutes % 60:02}"


def generate(rng, size):
    entered = rng.randrange(24 * 60)
    stay = 60 * rng.randint(0, min(2 * size, 23)) + rng.choice([0, 1, 15, 16, 40, 59])
    return clock(entered), clock(entered + stay)


def worst_case(rng, size):
    # A stay of `size` minutes, across midnight.
    entered = 24 * 60 - rng.randint(1, size)
    return clock(entered), clock(entered + size)
