def generate(rng, size):
    entered = rng.randrange(24 * 60)
    stay = 60 * rng.randint(0, min(2 * size, 23)) + rng.choice([0, 1, 15, 16, 40, 59])
    return tuple(f"{time // 60 % 24:02}:{time % 60:02}" for time in (entered, entered + stay))
