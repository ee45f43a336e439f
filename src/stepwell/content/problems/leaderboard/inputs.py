def team_name(number):
    return "".join("abcdefghij"[int(digit)] for digit in str(number))


def generate(rng, size):
    numbers = rng.sample(range(size), size)
    return ([[team_name(n), rng.randint(0, 2), 10 * rng.randint(0, size // 3)] for n in numbers],)
