"""Where and by when to apply, and whether it is too late."""

import re
from datetime import date, datetime, timedelta

from stepwell.skills._page import PAGE_WORDS
from stepwell.text._lexicon import DAY, MONTH
from stepwell.text._sentences import split_sentences
from stepwell.text._words import any_of

# A date with no year is taken to be at most this far in the past.
_DAYS_BACK = 120

_DATE = re.compile(
    rf"\b(?P<named>{DAY}(?: of |[ -])?{MONTH}|{MONTH}\.? {DAY}\b)"
    r"(?:\.?[ ,'’-]{1,3}(?P<year>20\d\d|[2-4]\d)\b(?![:.]\d| ?[ap]m))?"
    r"|\b(?P<figures>20\d\d-\d\d-\d\d|(?P<a>\d\d?)[/.-](?P<b>\d\d?)[/.-](?:20)?\d\d)\b"
    r"|\b(?P<near>today|tonight|tomorrow)\b",
    re.I,
)
_DEADLINE = re.compile(
    r"\b(?:deadline|last (?:date|day)|(?:closing|end) date (?:for|of) appl\w+|closing date"
    r"|end date(?=.{,40} to apply)|closes"
    r"|valid (?:till|through|until)|(?:appl(?:y|ications?)|regist(?:er|rations?)|fill|submit|send"
    r"|mail|give|write to|respond|form|link)\b(?:(?!join|start|graduat|complet"
    r"|availab).){0,110}?\b(?:by|before"
    r"|until|till|clos(?:e|ed|ing)|ends?|due))\b",
    re.I,
)
_MOVED_FROM = re.compile(r".{0,30}\b(?:extended|moved|changed) from .{3,25}? to ", re.I)
_DAYS_LEFT = re.compile(
    r"\b(\d{1,3}) days? (?:left|to go|remaining)\b|closes in (\d{1,3}) days", re.I
)
_DAY_FIRST = re.compile(r"[₹£€]|\b(?:rs|inr|lpa|ist|india|b\.? ?tech|cgpa|batch)\b", re.I)
_CLOSED = re.compile(
    rf"{any_of(PAGE_WORDS['closed'])}|^\W*(?:status\W+)?(?:closed|expired)\W*$", re.I
)
_NOT_YET = re.compile(r"\b(?:will|shall|once|until|when|after|if|unless|as soon|before)\b", re.I)
_URL = re.compile(
    r"(?:https?://|(?<![\w@./-])(?=(?:[a-z\d-]{2,40}\.){1,3}(?:com|in|ly|gle|io|co|org)/))"
    r"[^\s<>\"')\]]{3,2000}",
    re.I,
)
# "Link" or "form" will do only as a short label: in prose they lead to benefits and notices too.
_TO_APPLY = re.compile(
    r"\b(?:apply|write to|regist\w+|fill|interested)\b|\bapplications?\b.{0,20}$"
    r"|^.{0,25}\b(?:link|form|url)\b.{0,15}$",
    re.I,
)


def find_deadline(lines: list[str], today: date | None) -> date | None:
    if deadline := date_after(_DEADLINE, lines, today):
        return deadline
    left = next(filter(None, (_DAYS_LEFT.search(line) for line in lines if len(line) < 80)), None)
    return today + timedelta(int(left[1] or left[2])) if left and today else None


def date_after(cues: re.Pattern[str], lines: list[str], today: date | None) -> date | None:
    """Without `today`, only a date that has its year is read."""
    lines = [line[:600] for line in lines if line]
    day_first = any(map(_DAY_FIRST.search, lines))
    for line, below in zip(lines, [*lines[1:], ""], strict=False):
        for sentence in split_sentences(_URL.sub("", line)):
            for cue in cues.finditer(sentence):
                rest = _MOVED_FROM.sub("", sentence[cue.end() :])
                is_label = len(rest) < 20 and len(line) < 45
                written = _DATE.search(rest[:60]) or (_DATE.match(below) if is_label else None)
                if written and (day := _as_date(written, today, day_first)):
                    return day
    return None


def _as_date(written: re.Match[str], today: date | None, day_first: bool) -> date | None:
    from dateutil.parser import parse

    if written["near"]:
        return today and today + timedelta(written["near"].lower() == "tomorrow")
    try:
        if written["figures"]:
            parts = {int(part) for part in written.group("a", "b") if part}
            # 03/04/2027 is in March or in April, and a wrong guess could close an open posting.
            is_unsure = len(parts) == 2 and max(parts) <= 12 and not day_first
            return None if is_unsure else parse(written[0], dayfirst=bool(parts)).date()
        day = parse(written["named"], default=datetime(2000, 1, 1)).date()  # noqa: DTZ001
        if written["year"]:
            return day.replace(year=2000 + int(written["year"]) % 100)
        if today is None:
            return None
        earliest = today - timedelta(_DAYS_BACK)
        is_later = (day.month, day.day) < (earliest.month, earliest.day)
        return day.replace(year=earliest.year + is_later)
    except ValueError:
        return None


def says_closed(lines: list[str]) -> bool:
    said = (each for line in lines if _CLOSED.search(line) for each in split_sentences(line))
    return any(_CLOSED.search(each) and not _NOT_YET.search(each) for each in said)


def find_link(lines: list[str]) -> str | None:
    """The address that it says to apply at, or one that was pasted above or below it."""
    lines = list(filter(None, lines))
    for above, line in zip(["", *lines], lines, strict=False):
        for url in _URL.finditer(line):
            lead = line[max(0, url.start() - 80) : url.start()]
            is_alone = not re.search(r"\w", lead)
            if _TO_APPLY.search(above[-80:] if is_alone else lead):
                return _with_scheme(url[0].rstrip(".,;:!"))
    return next(map(_with_scheme, filter(_URL.fullmatch, lines[:1] + lines[-1:])), None)


def _with_scheme(url: str) -> str:
    return url if "://" in url else f"https://{url}"
