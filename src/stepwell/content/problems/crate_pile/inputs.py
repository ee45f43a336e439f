def generate(rng, size):
    names = rng.choices(["put", "take", "peek", "lightest"], [5, 3, 1, 3], k=size)
    top = rng.choice([3, size + 3])
    return (), [(name, rng.randint(1, top)) if name == "put" else (name,) for name in names]


def worst_case(rng, size):
    # Each new crate is the lightest, so taking it always changes the answer.
    weights = sorted(rng.sample(range(1, 10**9), size // 2), reverse=True)
    calls = [("put", weight) for weight in [10**9, *weights]]
    calls += [("lightest",), ("take",)] * (size // 4 + 1)
    return (), calls[:size]
