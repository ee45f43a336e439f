def generate(rng, size):
    count = max(size, 1)
    coaches = [[*rng.sample(range(count), 2), rng.randint(0, 20)] for _ in range(count // 2)]
    # Gaps are rarer in a long road, or its end could hardly ever be reached.
    runs = 1 - min(0.1, 3 / count)
    road = [town for town in range(count - 1) if rng.random() < runs]
    coaches += [[town, town + 1, rng.randint(0, 9)] for town in road]
    rng.shuffle(coaches)
    return count, coaches


def worst_case(rng, size):
    if size < 4:
        return generate(rng, size)
    # A long cheap road, with dear short cuts that fill the heap.
    road = [0, *rng.sample(range(1, size - 2), size - 3)]
    coaches = []
    for place in range(1, len(road)):
        coaches.append([road[place - 1], road[place], rng.randint(1, 9)])
        coaches.append([road[rng.randrange(place)], road[place], rng.randint(50_000, 99_999)])
    # Two dear rides end every route, so all the other towns are settled first.
    coaches += [[road[-1], size - 2, 100_000], [size - 2, size - 1, 100_000]]
    rng.shuffle(coaches)
    return size, coaches
