"""Dates as a resume prints them."""

import re

from stepwell.text._lexicon import MONTHS

_YEAR = re.compile(r"(?:19|20)(?:\d\d|xx)|['’‘]\d\d|[a-z][ -]\d\d\b(?![ -]?[dwmy])", re.IGNORECASE)


def date_of(iso: str) -> str:
    return f"{MONTHS[int(iso[5:7]) - 1]} {iso[:4]}" if len(iso) > 4 else iso


def period_of(start: str, end: str, words: str = "") -> str:
    """Words with a year stand for the dates. Any others, such as "2 weeks", qualify them."""
    first, last = date_of(start), date_of(end)
    dates = last if not first or first == last else f"{first} – {last or 'Present'}"
    if not words:
        return dates
    return words if _YEAR.search(words) or not dates else f"{dates} ({words.strip('()')})"
