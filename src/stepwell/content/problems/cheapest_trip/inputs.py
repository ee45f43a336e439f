def generate(rng, size):
    count = size + 1
    coaches = [[*rng.sample(range(count), 2), rng.randint(0, 20)] for _ in range(size // 2)]
    coaches += [[town, town + 1, rng.randint(0, 9)] for town in range(size) if rng.random() < 0.9]
    rng.shuffle(coaches)
    return count, coaches


def worst_case(rng, size):
    # Two dear rides end every route, so all the other towns are settled first.
    coaches = [[town // 2, town, rng.randint(1, 99)] for town in range(1, size + 1)]
    coaches += [[size, size + 1, 100 * size], [size + 1, size + 2, 100 * size]]
    rng.shuffle(coaches)
    return size + 3, coaches
