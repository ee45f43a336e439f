def generate(rng, size):
    return ([rng.randint(1, rng.choice([3, 3 * size])) for _ in range(size)],)


def worst_case(rng, size):
    # The poles rise towards the middle, so the best pair is far from both ends.
    step = 10**9 // (size // 2 + 1)
    poles = [10**9 - abs(at - size // 2) * step - rng.randrange(step // 2) for at in range(size)]
    if poles:
        poles[size // 2] = 10**9
    return (poles,)
