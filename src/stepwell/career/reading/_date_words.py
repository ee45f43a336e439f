"""An entry's dates in words, once the student has corrected the dates themselves."""

import re

from stepwell.career.reading._entries import Json
from stepwell.documents.export._periods import period_of

_DURATION = re.compile(
    r"\b(?:(?P<count>\d{1,3}(?:\.\d)?)\+?|one|two|three|four|five|six|eight|ten)[ -]?"
    r"(?P<unit>hour|hr|day|week|wk|month|mo|year|yr)s?\b",
    re.IGNORECASE,
)
# By the unit's first letter.
_MONTHS_IN = {"h": 0, "d": 1 / 30, "w": 7 / 30, "m": 1, "y": 12}
_REMARK = re.compile(r"\(([^()\d]+)\)")
_HOPED = re.compile(r"\b(?:expected|anticipated|incoming|upcoming|exp\.|est\.)", re.IGNORECASE)


def reword_dates(entry: Json) -> None:
    """The words give way to the dates, but for what qualifies them: "expected", "2 weeks"."""
    words = str(entry.pop("dateText", ""))
    start, end = entry.get("startDate", ""), entry.get("endDate", "")
    durations = list(_DURATION.finditer(words))
    remarks = [found[0] for found in durations] if _fits(durations, start, end) else []
    remarks += [found.lower() for found in _HOPED.findall(words)]
    remarks += [x for x in _REMARK.findall(words) if not (_HOPED.search(x) or _DURATION.search(x))]
    if remarks:
        entry["dateText"] = period_of(start, end, ", ".join(remarks))


def _fits(durations: list[re.Match[str]], start: str, end: str) -> bool:
    """Whether the duration can still be true, as far as the months tell."""
    if len(start) < 7 or len(end) < 7 or not all(found["count"] for found in durations):
        return True
    said = sum(float(found["count"]) * _MONTHS_IN[found["unit"][0].lower()] for found in durations)
    months = 12 * (int(end[:4]) - int(start[:4])) + int(end[5:7]) - int(start[5:7])
    return not said or abs(said - months) <= 1
