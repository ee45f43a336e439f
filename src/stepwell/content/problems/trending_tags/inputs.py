TAGS = ["art", "Art", "bus", "BUS", "cafe", "gym"]


def generate(rng, size):
    return [rng.choices(TAGS, k=rng.randint(0, 3)) for _ in range(size)], rng.randint(0, 5)


def worst_case(rng, size):
    # Nearly every post has a tag of its own.
    posts = [["".join(rng.choices("abcdefgh", k=10)), "exams"] for _ in range(size - 1)]
    return [*posts, ["Rent", "rent", "EXAMS", "gym", posts[-1][0]]], 10
