from string import ascii_letters


def _text(rng, size, shift, characters):
    note = rng.choices(characters + " " * (len(characters) // 5), k=size)
    note[0], note[-1] = rng.choices(characters, k=2)
    return f"{shift}\n{''.join(note)}\n"


def generate(rng, size):
    most = rng.choice([3, 30, 1000])
    characters = rng.choice(["abcxyzABYZ", ascii_letters + "0189.,!?'-"])
    return _text(rng, max(size, 1), rng.randint(-most, most), characters)


def worst_case(rng, size):
    return _text(rng, size, -1000, ascii_letters)
