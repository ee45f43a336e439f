def _text(value, old_base, new_base):
    written = ""
    while value:
        value, digit = divmod(value, old_base)
        written = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[digit] + written
    return f"{old_base} {new_base}\n{written or 0}\n"


def generate(rng, size):
    bases = [rng.choice([2, 8, 10, 16, rng.randint(2, 36), rng.randint(2, 36)]) for _ in range(2)]
    return _text(rng.randint(0, min(10 * size**3, 10**9)), *bases)


def worst_case(rng, size):
    return _text(size, 3, 2)
