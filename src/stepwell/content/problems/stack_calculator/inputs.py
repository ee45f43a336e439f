MOST_KEYS = 10_000


def generate(rng, size):
    keys = []
    depth = 0
    for _ in range(size):
        is_operator = depth > 1 and rng.random() < 0.6
        # A long list would nearly always divide by zero somewhere, and so have no number to check.
        may_divide = size <= 32 or (is_operator and keys[-1] not in ("0", "+", "-", "/"))
        choices = "+-/" if may_divide else "+-"
        keys.append(rng.choice(choices) if is_operator else str(rng.randint(-7, 7)))
        depth += -1 if is_operator else 1
    operators = depth - 1 + rng.choice([0, 0, 0, 0, -1, 1])
    keys += rng.choices("+-/" if size <= 32 else "+-", k=max(operators, 0))
    return (keys[:MOST_KEYS],)


def worst_case(rng, size):
    numbers = [str(rng.randint(-1000, 1000)) for _ in range((size + 1) // 2)]
    return (numbers + rng.choices("+-", k=len(numbers) - 1),)
