def brackets_match(line):
    return all(line.count(left) == line.count(right) for left, right in ["()", "[]", "{}"])
