def generate(rng, size):
    path = [[]]
    for _ in range(size):
        roll = rng.random()
        if roll < 0.35 and len(path) < 6:
            path[-1].append([])
            path.append(path[-1][-1])
        elif roll < 0.55 and len(path) > 1:
            path.pop()
        else:
            path[-1].append(rng.randint(0, 5))
    return (path[0],)


def worst_case(rng, size):
    depth = min(size // 2, 49)
    folder = []
    for _ in range(depth):
        folder = [rng.randint(0, 10**9), folder]
    for _ in range((size - 2 * depth) // 4):
        folder.append([rng.randint(0, 10**9), [rng.randint(0, 10**9)]])
    return (folder,)
