TAGS = ["art", "Art", "bus", "BUS", "cafe", "gym"]


def generate(rng, size):
    return [rng.choices(TAGS, k=rng.randint(0, 3)) for _ in range(size)], rng.randint(0, 5)


def worst_case(rng, size):
    return [["".join(rng.choices("abcdefgh", k=6)), "exams"] for _ in range(size)], 3
