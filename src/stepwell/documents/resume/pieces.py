"""Splitting a line at its separators."""

import re

from stepwell.documents.resume.places import is_known_place, is_place, place_length
from stepwell.documents.resume.vocabulary import LEGAL_SUFFIX
from stepwell.text._runs import runs_of

_SEPARATOR = re.compile(r"\s*[|·•●▪◦⋄∙◆♦—]\s*|\s+(?:[–@]|-{1,3}|//)\s+|\s*–\s+|\s+–\s*")
_COMMA = re.compile(r"\s*[,;]\s*")
_BEFORE_LABEL = re.compile(r"(?:[,;|•]|\.(?= )) ?(?=[^\W\d_][\w &/-]{2,30}: ?[^/\d ])")
EDGES = " |,;:·•–—-"


def split_outside_brackets(text: str, separator: re.Pattern[str]) -> list[str]:
    pieces, start, depth, scanned = [], 0, 0, 0
    balanced = text.count("(") == text.count(")")
    for found in separator.finditer(text):
        passed, scanned = text[scanned : found.start()], found.start()
        depth += passed.count("(") - passed.count(")")
        if depth <= 0 or not balanced:
            pieces.append(text[start : found.start()])
            start = found.end()
    return [kept for piece in [*pieces, text[start:]] if (kept := piece.strip(" |,;:"))]


def split_pieces(text: str) -> list[str]:
    pieces = split_outside_brackets(text, _SEPARATOR)
    return [kept for piece in pieces if (kept := piece.strip(EDGES))]


def split_commas(text: str) -> list[str]:
    """The comma in "Acme, Inc." does not divide."""
    parts = split_outside_brackets(text, _COMMA)
    names = runs_of(parts, lambda _, part: LEGAL_SUFFIX.fullmatch(part) and part != "CO")
    return [", ".join(name) for name in names]


def split_at_labels(text: str) -> list[str]:
    """Divides "Java, C; Learning: Go, Rust", so that each item stays under its own label."""
    return split_outside_brackets(text, _BEFORE_LABEL) or [text]


def take_place(piece: str) -> tuple[str, str]:
    """The piece without the place that ends it, and that place."""
    bracketed = re.fullmatch(r"(.+) \(([^()]+)\)", piece)
    if bracketed and is_place(bracketed[2]) and not is_place(piece):
        return bracketed[1], bracketed[2]
    parts = split_commas(piece)
    count = place_length(parts)
    if count == len(parts) > 2 and is_known_place(parts[-2]) and not is_known_place(parts[0]):
        count -= 1
    cut = len(parts) - count
    return (", ".join(parts[:cut]), ", ".join(parts[cut:])) if count else (piece, "")


def split_label(text: str) -> tuple[str, str]:
    """("Tools", "Git") for "Tools: Git", and ("", text) when there is no label."""
    found = re.match(r"([^:|]{2,45}?)(?: \|)? ?:(?!//)-?\s*(?:\| )?(.*)", text)
    return (found[1].strip(), found[2]) if found else ("", text)
