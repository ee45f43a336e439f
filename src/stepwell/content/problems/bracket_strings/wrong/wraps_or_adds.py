def bracket_strings(pairs):
    strings = {""}
    for _ in range(pairs):
        strings = {new for old in strings for new in ("(" + old + ")", "()" + old, old + "()")}
    return sorted(strings)
