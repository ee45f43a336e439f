def generate(rng, size):
    return (["".join(rng.choices("abc", k=rng.randint(0, 3))) for _ in range(size)],)


def worst_case(rng, size):
    # Nearly every word is alone in its group.
    words = ["".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=12)) for _ in range(size - 1)]
    return ([*words, words[0][::-1]],)
