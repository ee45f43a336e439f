def _rows(text):
    return [line.split() for line in text.strip().splitlines()]


def check(input_text, expected, got):
    return _rows(got) == _rows(expected)
