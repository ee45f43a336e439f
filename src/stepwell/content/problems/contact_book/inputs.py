from string import ascii_lowercase


def generate(rng, size):
    letters = rng.choice(["ab", "abz"])
    calls = []
    for _ in range(size):
        if rng.random() < 0.55:
            calls.append(("add", "".join(rng.choices(letters, k=rng.randint(1, 4)))))
        else:
            calls.append(("count_starting", "".join(rng.choices(letters, k=rng.randint(0, 3)))))
    return (), calls


def worst_case(rng, size):
    names, calls = [], []
    for number in range(size):
        if number % 2:
            calls.append(("count_starting", rng.choice(names)[: rng.randint(1, 8)]))
        else:
            names.append("".join(rng.choices(ascii_lowercase, k=8)))
            calls.append(("add", names[-1]))
    return (), calls
