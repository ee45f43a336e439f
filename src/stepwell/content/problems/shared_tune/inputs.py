def generate(rng, size):
    notes = rng.choice(["ab", "abc", "abcdefg"])
    lengths = rng.sample([size, rng.randint(size // 2, size)], 2)
    return tuple("".join(rng.choices(notes, k=length)) for length in lengths)


def worst_case(rng, size):
    return tuple("".join(rng.choices("abcdefg", k=size)) for _ in range(2))
