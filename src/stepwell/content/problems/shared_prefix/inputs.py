def generate(rng, size):
    stem = "".join(rng.choices("abc", k=rng.randint(0, 6)))
    names = [stem + "".join(rng.choices("ab", k=rng.randint(0, 3))) for _ in range(max(size, 1))]
    if rng.random() < 0.4:
        at = rng.randrange(len(names))
        names[at] = names[at][:2] + rng.choice(["", "c" + names[at][3:]])
    return ([name or "a" for name in names],)


def worst_case(rng, size):
    stem = "".join(rng.choices("abcdefgh", k=28))
    names = [stem + "a" + rng.choice("abcdefgh") for _ in range(size - 1)]
    return ([*names, stem + "zz"],)
