OPENER_OF = {")": "(", "]": "[", "}": "{"}


def brackets_match(line):
    still_open = []
    for character in line:
        if character in "([{":
            still_open.append(character)
        elif character in OPENER_OF:
            if not still_open or still_open[-1] != OPENER_OF[character]:
                return False
            still_open.pop()
    return True
