"""Branches of study, such as CSE and Civil, in a posting's rules and in a student's degree."""

import re

from stepwell.text._lexicon import word_file

_FAMILIES = word_file("postings/branches")
FAMILY_OF: dict[str, str] = {name: family for family, names in _FAMILIES.items() for name in names}
_SPELLINGS = [
    (" ".join(spelling.split()), name)
    for names in _FAMILIES.values()
    for name, spellings in names.items()
    for spelling in spellings.split(",")
]
_ANY = re.compile(
    r"(?<![\w&])(?:"
    + "|".join(
        re.escape(spelling) if spelling.isupper() else f"(?i:{re.escape(spelling)})"
        for spelling in sorted({spelling for spelling, _ in _SPELLINGS}, key=lambda x: (-len(x), x))
    )
    + r")(?![\w&])"
)
_CIRCUITS = re.compile(r"\bcircuit(?:al)? (?:branch|stream)", re.I)
_NOT_CIRCUITS = re.compile(r"\bnon[ -]?circuit", re.I)


def branches_in(text: str) -> list[str]:
    written = [found[0].lower() for found in _ANY.finditer(text)]
    names = [name for word in written for spelling, name in _SPELLINGS if spelling.lower() == word]
    if _CIRCUITS.search(text) and not _NOT_CIRCUITS.search(text):
        names += [name for name, family in FAMILY_OF.items() if family in ("computing", "circuits")]
    return list(dict.fromkeys(names))


def without_branches(text: str) -> str:
    return _ANY.sub(" ", text)
