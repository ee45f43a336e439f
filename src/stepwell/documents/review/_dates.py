"""Dates that cannot be right, or that are written in clashing ways."""

import re
from calendar import monthrange
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from stepwell.documents.resume._activities import activities, title_of
from stepwell.documents.resume.dates import Period, take_period
from stepwell.documents.resume.model import Dated, Work
from stepwell.documents.review._editing import name_of
from stepwell.documents.review._finding import Finding, Fix, Mark
from stepwell.documents.review._school import level_of
from stepwell.documents.review._subject import Subject, sign
from stepwell.text._lexicon import MONTH, MONTHS

_STYLES = {
    "short year": re.compile(
        rf"(?i)['’‘]\d\d\b|{MONTH}\.?-\d\d\b|{MONTH}\.? \d\d\b(?!,? ?\d{{4}})(?= ?[-–—]| to|$)"
    ),
    "named month": re.compile(rf"(?i){MONTH}"),
    "year first": re.compile(r"\b\d{4}[/.-](?:0\d|1[0-2])\b"),
    "numbers": re.compile(r"\b\d\d?[/.-]\d{4}\b"),
}
_DAY_AND_MONTH = re.compile(
    rf"(?i)\b(?P<day>29|3\d)(?:st|nd|rd|th)?[ /.-]+(?P<month>{MONTH}|0?\d(?=[/.-])|1[0-2](?=[/.-]))"
    rf"[ ,/.-]+(?P<year>20\d\d)\b|\b(?P<named>{MONTH}) (?P<late>29|3\d),? (?P<of>20\d\d)\b"
)
_SHORT = r"(?:[0-3]?\d[./-])?[01]?\d[./-][12]\d"
_TWO_DIGIT_YEARS = re.compile(
    rf"(?<![\w./-])(?:[0-3]?\d[./-][01]?\d[./-]|[01]\d/)[12]\d"
    rf"(?: ?[-–—] ?| to | till )(?:{_SHORT}|[Pp]resent)(?![\w/-])"
    rf"|(?<= to )[0-3]?\d[./-][01]?\d[./-][12]\d(?![\w/-])"
)
_FAR_OFF = re.compile(rf"(?i)\b{MONTH}\.?,? (?:20[5-9]\d|2[1-9]\d\d|3\d{{3}}|20\d{{3}})\b(?! ?\w)")
_LONGEST_DATED_CELL = 160
_MOST_ROLES = 30


def _periods(subject: Subject) -> Iterator[tuple[Period, Mark]]:
    """Those of the entries' titles. A bullet's "in March 2025" is prose."""
    for cell in subject.cells:
        start = cell.start or 0
        if len(cell.text) > _LONGEST_DATED_CELL or not re.search(r"\d\d", cell.text):
            continue
        line = subject.file.text[subject.file.text.rfind("\n", 0, start) + 1 : start] + cell.text
        period = take_period(cell.text)[0]
        is_prose = line.startswith("- ") and not (period and period.is_range)
        is_birthday = period and not period.start and period.end < str(subject.today.year - 14)
        if (
            period
            and period.text in cell.text
            and not (is_prose or is_birthday or sign("other_dates").search(line))
        ):
            yield period, Mark(text=period.text, start=start + cell.text.index(period.text))


def _wrong(why: str, marks: list[Mark], where: str = "") -> Finding:
    return Finding(
        kind="dates",
        weight="high",
        title="These dates cannot be right",
        advice=f"{why} One wrong date makes a reader doubt the rest.",
        where=where,
        marks=marks,
        faults=["impossible", *([] if marks else [where])],
        needs_correction=True,
    )


def _marks_of(subject: Subject, *entries: Dated) -> list[Mark]:
    dates = [(entry.start_date, entry.end_date) for entry in entries]
    written = {(period.start, period.end): mark for period, mark in _periods(subject)}
    return [written[each] for each in dates if each in written]


def _is_before(one: str, other: str) -> bool:
    size = min(len(one), len(other))
    return bool(size) and one[:size] < other[:size]


def impossible_dates(subject: Subject) -> Iterator[Finding]:
    resume, today = subject.resume, subject.today

    def wrong(why: str, *entries: Dated) -> Finding:
        return _wrong(why, _marks_of(subject, *entries), name_of(entries[0]))

    for entry in (*activities(resume), *resume.education):
        if _is_before(entry.end_date, entry.start_date):
            yield wrong("It ends before it starts.", entry)
    next_year = f"{today.year + 1}-{today.month:02}"
    for entry in activities(resume):
        is_ahead = _is_before(today.isoformat(), entry.start_date or entry.end_date)
        is_announced = sign("to_come").search(entry.model_dump_json())
        if (is_ahead or _is_before(next_year, entry.end_date)) and not is_announced:
            yield wrong("They are still to come. Correct them, or say “expected”.", entry)
    stages = {level_of(school): school for school in resume.education if school.institution}
    for earlier, later, years in (("tenth", "twelfth", 1), ("twelfth", "bachelor", 0)):
        if (first := stages.get(earlier)) and (then := stages.get(later)) and first.end_date:
            began = then.end_date if years else then.start_date or then.end_date
            if began and int(began[:4]) < int(first.end_date[:4]) + years:
                yield wrong(
                    f"{name_of(then)} is too early to follow {name_of(first)}.", then, first
                )


def mistyped_dates(subject: Subject) -> Iterator[Finding]:
    """The reader keeps no day, and no year so far off, so these show only in the text."""
    for found in _FAR_OFF.finditer(subject.file.text):
        if any(found[0] in spot.text for _, spot in subject.spots):
            yield _wrong("The year is mistyped.", [Mark.of(found)])
    for found in _DAY_AND_MONTH.finditer(subject.file.text):
        name = (found["month"] or found["named"])[:3].title()
        month = int(name) if name.isdigit() else MONTHS.index(name) + 1
        days = monthrange(int(found["year"] or found["of"]), month)[1] if month else 31
        if int(found["day"] or found["late"]) > days:
            finding = _wrong(f"That month has {days} days.", [Mark.of(found)])
            finding.fixes, finding.needs_correction = (
                [Fix(label="Print only months and years")],
                False,
            )
            yield finding


def overlaps(subject: Subject) -> Iterator[Finding]:
    def months(role: Work) -> range:
        first, last = role.start_date, role.end_date or subject.today.isoformat()
        is_exact = len(first) > 4 and len(last) > 4
        return (
            range(*(int(x[:4]) * 12 + int(x[5:7]) for x in (first, last))) if is_exact else range(0)
        )

    def is_full_time(role: Work) -> bool:
        about = " ".join([role.position, role.name, role.location, role.summary, role.date_text])
        says_so = re.search(r"(?i)full[- ]time", about)
        return bool(says_so or (role.end_date and not sign("part_time").search(about)))

    roles = [role for role in subject.resume.work[:_MOST_ROLES] if is_full_time(role)]
    for one, other in combinations(roles, 2):
        shared = set(months(one)) & set(months(other))
        is_same = one.start_date == other.start_date
        if one.name != other.name and (len(shared) > 1 or (shared and is_same)):
            advice = (
                f"{title_of(one)} and {title_of(other)} ran at the same time, which an interviewer "
                "will ask about. If one was part-time or remote, say so. If not, correct the dates."
            )
            finding = _wrong("", _marks_of(subject, other, one), title_of(other))
            yield finding.model_copy(
                update={"weight": "medium", "title": "Two roles overlap", "advice": advice}
            )


def mixed_styles(subject: Subject) -> Iterator[Finding]:
    if not subject.file.has_layout:
        return
    styled = [(style, mark) for _, mark in _periods(subject) for style in _styles_of(mark.text)]
    # The reader cannot tell these from marks, so the student must put them right.
    unread = list(map(Mark.of, _TWO_DIGIT_YEARS.finditer(subject.file.text)))
    styled += [("two digits", mark) for mark in unread]
    counts = Counter(style for style, _ in styled)
    if len(counts) < 2:
        return
    usual = counts.most_common(1)[0][0]
    example = next(mark.text for style, mark in styled if style == usual)
    yield Finding(
        kind="dates",
        weight="low",
        title="Dates are written in different ways",
        advice=f"Elsewhere you write “{example}”. Mixed styles look careless, and are slower to "
        "read. Use one throughout.",
        marks=[mark for style, mark in styled if style != usual],
        faults=["mixed"],
        fixes=[] if unread else [Fix(label="Print every date in one style")],
        needs_correction=bool(unread),
    )


def _styles_of(period: str) -> list[str]:
    styles = [name for name, style in _STYLES.items() if style.search(period)]
    return [name for name in styles if name != "named month" or "short year" not in styles]
