def team_name(number):
    return "".join("abcdefghij"[int(digit)] for digit in str(number))


def generate(rng, size):
    numbers = rng.sample(range(size), size)
    return ([[team_name(n), rng.randint(0, 2), 10 * rng.randint(0, size // 3)] for n in numbers],)


def worst_case(rng, size):
    # Every team is on the board, and every comparison goes on to the minutes.
    return ([[team_name(n), 1, 10 * n] for n in rng.sample(range(size), size)],)
