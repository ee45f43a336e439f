"""Plain data is written in Python. The other languages spell a few values differently."""

import re

_TO_C = {"True": "true", "False": "false", "None": "null", "nan": "NaN", "inf": "Infinity"}
_TO_PYTHON = {"true": "True", "false": "False", "null": "None", "nullptr": "None"}
_STRING_OR_WORD = re.compile(r"""'(?:[^'\\]|\\.)*'?|"(?:[^"\\]|\\.)*"?|[A-Za-z_]\w*""")
_WITH_BRACKETS = re.compile(rf"(?<!\w)\w*\(|,?\)|{_STRING_OR_WORD.pattern}")


def in_c_spelling(data: str) -> str:
    """A tuple, as in a call to a class, becomes a list."""
    closers: list[str] = []

    def respell(match: re.Match[str]) -> str:
        word = match[0]
        if word.endswith("(") and word[0] not in "'\"":
            closers.append("]" if word == "(" else ")")
            return "[" if word == "(" else word
        if word in (")", ",)"):
            return closers.pop() if closers else word
        if word.startswith("'") and '"' not in word and "\\'" not in word:
            return word.replace("'", '"')
        return _TO_C.get(word, word)

    return _WITH_BRACKETS.sub(respell, data)


def in_python_spelling(data: str) -> str:
    return _STRING_OR_WORD.sub(lambda match: _TO_PYTHON.get(match[0], match[0]), data)
