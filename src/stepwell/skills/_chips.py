"""Skill tags that were copied from a page with nothing between them: "PythonDjangoGit"."""

import re
from functools import cache
from itertools import pairwise
from string import ascii_uppercase

from stepwell.skills.catalogue import catalogue

_LONGEST_LINE = 400
_LONGEST_NAME = 32
# A piece that is shorter is found inside too many words, unless its capitals set it apart.
_SHORTEST_ANYWHERE = 3
_KNOWN_SHARE = 0.4

# What follows a capital that is no tag's first, when the letter before it is a capital too.
_IN_A_SHOUTED_WORD = frozenset(ascii_uppercase + " ")

_GLUED = re.compile(r"[a-z+#][A-Z]|[A-Z]{2}[a-z]{2}|[A-Z]{7}|[a-z]{13}")
_PROSE = re.compile(r", |\. |://|@| (?:and|or|with|in|to|for|is|such|the) ", re.I)
_LABEL = re.compile(r"[^:|]{2,30}(?::| \|) ")
_NOT_SPELT = re.compile(r"[^\w+#]")


@cache
def _names() -> frozenset[str]:
    spellings = catalogue().spellings.values()
    return frozenset(_NOT_SPELT.sub("", each.text.lower()) for each in spellings if each.skill)


def separate_chips(line: str, *, expected: bool = False) -> str:
    """The line with commas between its tags. Where skills are `expected`, two tags are enough."""
    label = found[0] if (found := _LABEL.match(line)) else ""
    text = line[len(label) :]
    if len(text) > _LONGEST_LINE or _PROSE.search(text) or not _GLUED.search(text):
        return line
    pieces = _best_division(text)
    known = [piece for piece, is_known in pieces if is_known]
    glued = sum(a[-1] != " " != b[0] for (a, _), (b, _) in pairwise(pieces))
    is_enough = len(known) >= 2 and glued >= (1 if expected or "skill" in label.lower() else 2)
    if not is_enough or len("".join(known)) < _KNOWN_SHARE * len(text):
        return line
    return label + ", ".join(filter(None, (piece.strip() for piece, _ in pieces)))


def _best_division(text: str) -> list[tuple[str, bool]]:
    """The pieces, and whether each is a skill. Long names beat short ones that lie inside them."""
    size = len(text)
    # Where a tag that the catalogue lacks may start or end.
    seams = {0, size} | {
        at
        for at in range(1, size)
        if " " in text[at - 1 : at + 1]
        or (
            text[at].isupper()
            and (not text[at - 1].isupper() or text[at + 1 : at + 2] not in _IN_A_SHOUTED_WORD)
        )
    }
    best: dict[int, tuple[int, int, bool]] = {0: (0, 0, True)}
    for start in range(size):
        if start not in best:
            continue
        for end in range(start + 1, min(size, start + _LONGEST_NAME) + 1):
            piece, at_seams = text[start:end], {start, end} <= seams
            is_known = (
                piece == piece.strip()
                and _NOT_SPELT.sub("", piece.lower()) in _names()
                and (len(piece) >= _SHORTEST_ANYWHERE or at_seams)
            )
            worth = best[start][0] + (len(piece) ** 2 + 8 * at_seams if is_known else -1)
            follows_a_name = best[start][2] and text[start].isupper() and end in seams
            if (is_known or at_seams or follows_a_name) and (
                end not in best or worth > best[end][0]
            ):
                best[end] = (worth, start, is_known)
    pieces, end = [], size
    while end and end in best:
        _, start, is_known = best[end]
        pieces.append((text[start:end], is_known))
        end = start
    return pieces[::-1]
