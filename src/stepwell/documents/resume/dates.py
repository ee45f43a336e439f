"""Dates and periods as resumes write them."""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache

from stepwell.text._lexicon import DAY, MONTH, MONTHS

_MONTH = rf"{MONTH}\.?"
_SEASON = r"(?:spring|summer|fall|autumn|winter|monsoon)"
# "20XX" is what an unfinished template says.
_YEAR = r"(?:19[5-9]\d|20[0-4]\d|20xx)(?!\d)"
_NAMED = rf"(?:{DAY}[ -]?)?(?:{_MONTH}|{_SEASON})"
_POINT = (
    rf"(?:{_NAMED}(?: {DAY}(?=,| {_YEAR}))?[ ,/'’–-]{{0,3}}(?:{_YEAR}|(?<=['’‘])\d\d(?!\d)|‘\d\d)"
    rf"|{_MONTH}[ -]\d\d(?![\d,])"
    rf"|(?:[0-3]?\d[/.-])?[01]?\d[/.-]{_YEAR}"
    rf"|{_YEAR}[/.-](?:0[1-9]|1[0-2])(?:-[0-3]\d)?(?![\d/])|{_YEAR})"
)
_NOW = (
    r"(?:present|current(?:ly)?(?: working| pursuing)?|now|on-?going|today|date|p[ue]rsuing"
    r"|(?:till|to) (?:date|now|present)|still(?: working)?|continu(?:e|ing)|in progress|running)"
)
_TO = r"(?: ?(?:[-–—−~→]{1,2}) ?| (?:to|till|until|through) )"
_LENGTH = (
    r"(?:\d{1,3}(?:\.\d)?\+?|one|two|three|four|five|six|eight|ten|less than a)[ -]?"
    r"(?:years?|yrs?|months?|mos?|weeks?|wks?|days?|hours?|hrs)(?:,? \d{1,2} (?:months?|mos?))?"
)
# A start may leave its year to the end: "June 10 – July 10, 2024", or "Jun - Aug 2024".
_START = rf"{_MONTH} {DAY}(?={_TO}{_MONTH} {DAY}, ?\d)|{_POINT}|{_NAMED}(?! ?[-–] ?{_YEAR})"
_HOPED = r"(?:expected|anticipated|exp\.|est\.|starting|starts|joining|upcoming|planned|tentative)"
_PERIOD = re.compile(
    rf"(?<![\w/+#$])(?<!\d\.)"
    rf"(?P<before>(?:{_HOPED}(?: graduation| completion)?(?: date| year)?(?: in| by| from)?"
    rf"|grad(?:\.|uat(?:ed|ing|ion)(?: date| year| in)?)"
    rf"|(?:passing|pass(?:ed)?[ -]?out|completion)(?: year| in)?|passed in|year(?= ?[:–-])"
    rf"|class of|batch(?: of)?|since|from|year of (?:passing|completion|graduation|study)"
    rf"|(?-i:in(?: the year)?|during)|duration|dates?)(?: ?[:–-]{{1,2}} ?| ))?"
    rf"(?:(?P<start>{_START}){_TO}(?P<hope>{_HOPED} )?(?P<end>{_POINT}|{_NOW}"
    rf"|\d\d(?![\d%]|[.-]\d|\s*[-–—]|\sto\s))"
    rf"|(?P<only>{_POINT}))(?![\w+%])(?P<after> ?\((?:{_HOPED}|{_NOW})\)| {_HOPED})?"
    rf"(?P<length>(?: ?[(\[] ?| [·•] ){_LENGTH}(?: ?[)\]]|$))?",
    re.IGNORECASE,
)
_OPENING = re.compile(rf"\(?(?:\d|{_MONTH})", re.IGNORECASE)
_YEAR_AND_NUMBER = re.compile(r"(?<![\d/.-])((?:19|20)\d\d) ?[-–—] ?(\d\d)(?![\w/-]| [A-Za-z]{3})")
_WORD_NEXT = re.compile(r" (?!c?gpa|percent)[^\W\d]", re.IGNORECASE)
_HAS_YEAR = re.compile(r"\d\d")
_DURATION = re.compile(rf"[(\[]? ?{_LENGTH} ?[)\]]?", re.IGNORECASE)
_UNFINISHED = re.compile(rf"\d(?: ?[-–—]| to)(?: ?(?:{DAY} )?{_MONTH})?$", re.IGNORECASE)


@dataclass(frozen=True)
class Period:
    """`start` is empty for a single date, and `end` for something still going on."""

    start: str = ""
    end: str = ""
    words: str = ""
    """Set when the ISO dates say less than the text did."""
    is_range: bool = False
    text: str = field(default="", compare=False)
    """As it was written."""


@lru_cache(maxsize=2048)
def take_period(text: str) -> tuple[Period | None, str]:
    """The text's period, and the text with " | " in its place."""
    if not _HAS_YEAR.search(text):
        return None, text
    text = _YEAR_AND_NUMBER.sub(_mark_apart, text)
    matches = [m for m in _PERIOD.finditer(text) if _HAS_YEAR.search(m[0])]
    found = next((m for m in matches if m["start"]), None)
    for match in reversed(matches):
        # A bare year inside a phrase is part of a name: "Hackathon 2024 finalist".
        inside = match[0].isdigit() and _WORD_NEXT.match(text, match.end()) and match.start()
        found = found or (None if inside else match)
    if not found:
        return None, text
    before, after = text[: found.start()], text[found.end() :]
    if before.rstrip().endswith(("(", "[")) and after.lstrip().startswith((")", "]")):
        before, after = before.rstrip()[:-1], after.lstrip()[1:]
    period = replace(_period(found), text=found[0])
    return period, f"{before.removesuffix(' / ')} | {after}".strip(" |,·•:;–—-")


def _mark_apart(found: re.Match[str]) -> str:
    """In "2023 - 78" the second number is no year and no month."""
    year, number = int(found[1]), int(found[2])
    is_mark = number > 12 and not 0 < (number - year) % 100 <= 9
    return f"{found[1]} | {found[2]}" if is_mark else found[0]


def _period(found: re.Match[str]) -> Period:
    says_more = re.search(rf"{_SEASON}|{_HOPED}", found[0], re.IGNORECASE)
    words = found[0] if says_more or found["length"] or found["after"] else ""
    if "xx" in found[0].lower():
        return Period(words=found[0], is_range=bool(found["start"]))
    if only := found["only"]:
        if (found["before"] or "").lower().startswith("since"):
            return Period(_iso(only), "", words, is_range=True)
        return Period("", _iso(only), words)
    start, end = _iso(found["start"]), _iso(found["end"])
    if re.fullmatch(rf"(?i){_MONTH} {DAY}", found["start"]) and re.search(r"\d, ?\d", found["end"]):
        # In "June 10 – July 10, 2024" the first number is a day.
        start = ""
    if not (start or end):
        return Period(words=found[0], is_range=True)
    if re.fullmatch(r"\d\d", found["end"]) and start:
        end = start[:2] + found["end"]
        # 2019-23 is four years, but 2019-08 is a month.
        if not 0 < int(end) - int(start[:4]) <= 9:
            return Period("", _iso(found[0]), words)
    if not start:
        start = _iso(f"{found['start']} {end[:4]}")
        if start > end and len(end) > 4:
            start = f"{int(end[:4]) - 1}{start[4:]}"
    return Period(start, end, words, is_range=True)


def _iso(text: str | None) -> str:
    text = (text or "").lower()
    month = next((n for n, name in enumerate(MONTHS, 1) if name.lower() in text), 0)
    if full := re.search(_YEAR, text):
        year = full[0]
        numbers = [int(n) for n in re.findall(r"\d+", text.replace(year, " ", 1))]
        months = [n for n in numbers if 1 <= n <= 12]
        # 03/04/2024 is March or April, depending on the country; the year is certain.
        if len(numbers) == 2 and numbers[0] > 12 >= numbers[1]:
            months = numbers[1:]
        if not month and months and (text.startswith(year) or len(set(months)) == 1):
            month = months[0]
    elif short := re.search(r"[a-z.][ '’‘-]{1,2}(\d\d)$", text):
        year = ("20" if int(short[1]) < 50 else "19") + short[1]
    else:
        return ""
    return f"{year}-{month:02}" if month else year


def is_period(text: str) -> bool:
    if len(text) > 60:
        return False
    period, rest = take_period(text)
    return period is not None and not rest


def opens_date(text: str) -> bool:
    return bool(_OPENING.match(text))


def is_duration(text: str) -> bool:
    return bool(_DURATION.fullmatch(text))


def is_unfinished(text: str) -> bool:
    """Whether this is the first half of a period that wrapped."""
    return len(text) < 32 and bool(_UNFINISHED.search(text))
