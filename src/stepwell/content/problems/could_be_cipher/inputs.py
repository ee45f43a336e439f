LETTERS = "abcdefghijklmnopqrstuvwxyz"


def enciphered(rng, letters, size):
    cipher = dict(zip(letters, rng.sample(letters, len(letters)), strict=True))
    plain = rng.choices(letters, k=size)
    return "".join(plain), "".join(cipher[letter] for letter in plain)


def generate(rng, size):
    letters = LETTERS[: size // 2 + 2]
    plain, coded = enciphered(rng, letters, size)
    if size and (size > 1000 or rng.random() < 0.6):
        old, new = rng.choice(coded), rng.choice(letters.replace(coded[-1], ""))
        coded = rng.choice([coded.replace(old, new), coded[:-1] + new])
    return (plain, coded) if rng.random() < 0.5 else (coded, plain)


def worst_case(rng, size):
    return enciphered(rng, LETTERS, size)
