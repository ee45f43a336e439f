def check(args, expected, got):
    count, rules = args
    if expected is None:
        return got is None
    if not isinstance(got, list) or any(type(module) is not int for module in got):
        return False
    if sorted(got) != list(range(count)):
        return False
    position = {module: index for index, module in enumerate(got)}
    return all(position[before] < position[after] for before, after in rules)
