def expand_pattern(pattern):
    parts = [[]]
    index = 0
    while index < len(pattern):
        character = pattern[index]
        index += 1
        if character == "(":
            parts.append([])
        elif character == ")":
            times = 0
            while index < len(pattern) and pattern[index].isdigit():
                times = 10 * times + int(pattern[index])
                index += 1
            inner = "".join(parts.pop())
            parts[-1].append(inner * times)
        else:
            parts[-1].append(character)
    return "".join(parts[0])
