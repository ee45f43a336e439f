"""Telling a place from an employer or a school."""

import re

from stepwell.text._lexicon import listed

_CODES, _REGIONS, _CITIES = (
    frozenset(map(str.lower, listed("places", kind))) for kind in ("codes", "regions", "cities")
)
_POSTCODE = re.compile(r"[ -]+(\d{5}(?:-\d{4})?|\d{3} ?\d{3})$")
_MODE = re.compile(r" ?\((?:remote|hybrid|on-?site)\)$")
_AREA = re.compile(r"greater [\w ]+ area|[\w ]+ (?:metropolitan|bay) (?:area|region)")
_TOWN = re.compile(r"[^\W\d_][^\d|@:()]{1,28}")
_NOT_TOWN = re.compile(
    r"\b(?:inc|llc|ltd|corp|labs?|university|college|institute|school|engineer|intern|science|of"
    r"|technologies|systems|solutions|developer|manager|engineering|analyst|company|and"
    r"|technology|pvt|limited|academy|vidyalaya|polytechnic|board)\b",
    re.IGNORECASE,
)


def _bare(part: str) -> str:
    return _MODE.sub("", _POSTCODE.sub("", part.strip().lower())).strip("()")


def place_length(parts: list[str]) -> int:
    """How many of these comma-separated parts, counted from the end, name a place."""
    count = 0
    for part in reversed(parts):
        name = _bare(part).removesuffix(".") if len(part) > 6 else _bare(part)
        if count and name in _CITIES:
            return count + 1
        if name == "singapore":
            # It has no towns, so what stands before it is an employer or a school.
            return count + 1
        if name in _REGIONS or (name in _CODES and len(parts) > 1):
            count += 1
        elif name in _CITIES or _AREA.fullmatch(name):
            return 1
        else:
            is_town = _TOWN.fullmatch(name) and len(name.split()) <= 3
            return count + bool(count and is_town and not _NOT_TOWN.search(name))
    return count


def is_place(text: str) -> bool:
    parts = text.split(",")
    return len(text) < 60 and place_length(parts) == len(parts)


def is_known_place(text: str) -> bool:
    return _bare(text) in _CITIES or _bare(text) in _REGIONS


def split_postcode(text: str) -> tuple[str, str]:
    found = _POSTCODE.search(text)
    return (text[: found.start()].rstrip(", "), found[1]) if found else (text, "")
