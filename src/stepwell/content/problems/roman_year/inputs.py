DIGITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
PLACES = [
    ["", "M", "MM", "MMM"],
    [digit.translate(str.maketrans("IVX", "CDM")) for digit in DIGITS],
    [digit.translate(str.maketrans("IVX", "XLC")) for digit in DIGITS],
    DIGITS,
]


def generate(rng, size):
    parts = [rng.choice(place) for place in PLACES]
    while sum(map(len, parts)) > size:
        parts[rng.randrange(4)] = ""
    return ("".join(parts) or "I",)


def worst_case(rng, size):
    return ("MMMDCCCLXXXVIII"[: max(size, 1)],)
