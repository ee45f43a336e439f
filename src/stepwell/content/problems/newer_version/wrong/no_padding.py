def parse(version, width):
    numbers = [int(part) for part in version.removesuffix("-beta").split(".")]
    is_final = not version.endswith("-beta")
    return numbers, is_final


def newer_version(first, second):
    width = max(first.count("."), second.count(".")) + 1
    a, b = parse(first, width), parse(second, width)
    if a == b:
        return "same"
    return first if a > b else second
