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
    return ([[rng.randint(0, 9), [rng.randint(0, 9)]] for _ in range(size // 2)],)
