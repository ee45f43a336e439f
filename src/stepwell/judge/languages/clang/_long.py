"""`long` has 32 bits in WebAssembly, and 64 where placement tests run. This widens it."""

import re

from stepwell.judge.languages.clang._source import Edit, Source

_WIDER = {
    "LONG_MAX": "LLONG_MAX",
    "LONG_MIN": "LLONG_MIN",
    "ULONG_MAX": "ULLONG_MAX",
    "labs": "llabs",
    "atol": "atoll",
    "strtol": "strtoll",
    "strtoul": "strtoull",
    "stol": "stoll",
    "stoul": "stoull",
    "lround": "llround",
    "__builtin_popcountl": "__builtin_popcountll",
    "__builtin_clzl": "__builtin_clzll",
    "__builtin_ctzl": "__builtin_ctzll",
}
_LONG_LITERAL = re.compile(r"(0[xX][\da-fA-F']+|(?:0[bB])?[\d']+)([uU]?)[lL]([uU]?)")
_MODIFIERS = ("int", "unsigned", "signed", "const")


def widened(source: Source) -> Source:
    """The formats of printf and scanf are then put right by _repairs.py."""
    edits = []
    for at, token in enumerate(source.tokens):
        wider = _WIDER.get(token.text)
        if token.text == "long" and _stands_alone(source, at):
            wider = "long long"
        elif literal := _LONG_LITERAL.fullmatch(token.text):
            wider = f"{literal[1]}{literal[2]}{literal[3]}LL"
        if wider:
            edits.append(Edit(token.start, token.end, wider))
    return source.edited(edits) if edits else source


def _stands_alone(source: Source, at: int) -> bool:
    for step in (-1, 1):
        near = at + step
        while source.text(near) in _MODIFIERS:
            near += step
        beside = source.text(near) in ("long", "double")
        # A #define ends with its line.
        if beside and source.tokens[near].line == source.tokens[at].line:
            return False
    return True
