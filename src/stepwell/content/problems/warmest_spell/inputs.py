def generate(rng, size):
    temperatures = [rng.randint(-9, 9) for _ in range(max(size, 1))]
    return temperatures, rng.randint(1, len(temperatures))


def worst_case(rng, size):
    return [rng.randint(-50, 50) for _ in range(size)], size // 2 + 1
