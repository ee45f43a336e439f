"""Plain data is written in Python. The other languages spell a few values differently."""

import re

_TO_C = {"True": "true", "False": "false", "None": "null"}
_TO_PYTHON = {"true": "True", "false": "False", "null": "None", "nullptr": "None"}
_STRING_OR_WORD = re.compile(r"""'(?:[^'\\]|\\.)*'?|"(?:[^"\\]|\\.)*"?|[A-Za-z_]\w*""")


def in_c_spelling(data: str) -> str:
    def respell(match: re.Match[str]) -> str:
        word = match[0]
        if word.startswith("'") and '"' not in word:
            return word.replace("'", '"') if "\\'" not in word else word
        return _TO_C.get(word, word)

    return _STRING_OR_WORD.sub(respell, data)


def in_python_spelling(data: str) -> str:
    return _STRING_OR_WORD.sub(lambda match: _TO_PYTHON.get(match[0], match[0]), data)
