def bracket_strings(pairs):
    strings = []

    def extend(text, opened, closed):
        if len(text) == 2 * pairs:
            strings.append(text)
            return
        if opened < pairs:
            extend(text + "(", opened + 1, closed)
        if closed < opened:
            extend(text + ")", opened, closed + 1)

    extend("", 0, 0)
    return strings
