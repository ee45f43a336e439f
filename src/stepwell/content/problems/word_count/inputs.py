def generate(rng, size):
    characters = rng.choice(["ab ", "a  ", "aeinrstAT    ", "aeoT07.,!?'-     "])
    return "".join(rng.choices(characters, k=max(size, 1))) + "\n"


def worst_case(rng, size):
    words = ["I ", "a ", "am ", "to  ", "Go, ", "the "]
    return "".join(rng.choices(words, k=size))[:size] + "\n"
