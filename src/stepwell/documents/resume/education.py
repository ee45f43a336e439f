"""Schools, degrees and marks, from lines or from a marks table."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from stepwell.documents.document import Line
from stepwell.documents.resume.addresses import URL, full_url
from stepwell.documents.resume.dates import Period, is_period, take_period
from stepwell.documents.resume.entries import date_fields, is_prose, take_dates
from stepwell.documents.resume.model import Education
from stepwell.documents.resume.pieces import (
    EDGES,
    split_commas,
    split_label,
    split_pieces,
    take_place,
)
from stepwell.documents.resume.places import is_place
from stepwell.documents.resume.vocabulary import DEGREE, SCHOOL, SCORE, table_columns

_COURSES = re.compile(r"course|subjects|modules|classes", re.IGNORECASE)
_FIELD = re.compile(r"degree|institut\w+|school|college|university|major|branch", re.IGNORECASE)
_DEGREE_OF = re.compile(
    r"(?:(?: degree)? of (?:science|(?:fine |liberal )?arts|technology|engineering|commerce|laws?"
    r"|philosophy|design|applied science|business administration|computer applications?)\b"
    r"| degree| program(?:me)?| education| certificate| examination| ?\(hon\w*\.?\))*",
    re.IGNORECASE,
)
_PART_OF_SCHOOL = re.compile(
    r"(?:school|college|faculty|department) of|affiliated|honou?rs college", re.IGNORECASE
)
_WITH_CLASS = re.compile(r" with (?=(?:first|second|1st|2nd) (?:class|div)|distinction)", re.I)
_SUBJECT = re.compile(r"science|engineering|studies|\w+ics|major|minor|honou?rs|laude", re.I)
_BOARD = re.compile(r"cbse|icse|isc|.*\bboard\b.*", re.IGNORECASE)


@dataclass
class _Facts:
    """What one line says."""

    line: Line
    school: str = ""
    degree: str = ""
    period: Period | None = None
    score: str = ""
    place: str = ""
    others: list[str] = field(default_factory=list)


def read_education(lines: list[Line]) -> list[Education]:
    for index, line in enumerate(lines):
        if columns := table_columns(line.cells) or table_columns(line.text.split(" | ")):
            return read_education(lines[:index]) + _read_table(columns, lines[index + 1 :])
    groups: list[tuple[list[_Facts], list[Line]]] = []
    all_bullets = bool(lines) and lines[0].bullet
    for line in lines:
        facts = _facts(line)
        if groups and _is_detail(facts, all_bullets):
            groups[-1][1].append(line)
        elif groups and not _starts_anew(facts, *groups[-1]):
            groups[-1][0].append(facts)
        else:
            groups.append(([facts], []))
    entries = [_education(*group) for group in groups]
    for before, entry in pairwise(entries):
        # An earlier degree listed under the same school.
        if not entry.institution and entry.study_type and groups[0][0][0].school:
            entry.institution = before.institution
    return entries


def _is_detail(facts: _Facts, all_bullets: bool) -> bool:
    line = facts.line
    label = split_label(line.text)[0]
    if line.bullet and not all_bullets:
        return not (facts.school and facts.degree and facts.period)
    if facts.degree and (facts.school or facts.period or not is_prose(line)):
        return False
    if label and not (_FIELD.fullmatch(label) or SCORE.match(line.text) or facts.period):
        return not SCHOOL.search(label)
    names_nothing = not (facts.school or facts.period or facts.score)
    return is_prose(line) or bool(URL.fullmatch(line.text)) or (line.bullet and names_nothing)


def _starts_anew(new: _Facts, header: list[_Facts], details: list[Line]) -> bool:
    first = header[0]
    if new.school and any(f.school for f in header):
        # "School of Engineering" under its university is the same entry.
        is_part = _PART_OF_SCHOOL.search(new.school) and not (new.period and first.period)
        is_peer = new.line.bold and first.line.bold
        has_university = any("universit" in f.school.lower() for f in header)
        is_within = is_part and has_university and not (is_peer or new.degree or new.place)
        return not is_within or bool(details) or new.line.spaced
    if new.degree and any(f.degree for f in header):
        return bool(new.period or new.school or new.line.spaced or not first.school or details)
    if new.period and any(f.period for f in header):
        is_titled = new.others and not new.score and new.line.style == first.line.style
        return bool(new.school or new.degree or is_titled or is_period(first.line.text))
    is_complete = len(header) > 1 or bool(details)
    is_alike = new.line.style == first.line.style and not (
        new.score or (new.place and not new.others)
    )
    above = header[-1].line
    stands_out = (new.line.bold and not above.bold) or new.line.size > above.size + 0.05
    return (
        is_complete
        and is_alike
        and (new.line.spaced or stands_out)
        and not is_period(new.line.text)
    )


def _facts(line: Line) -> _Facts:
    facts = _Facts(line)
    facts.period, (text,) = take_dates([line])
    label, value = split_label(text)
    if _FIELD.fullmatch(label):
        text = value
    if score := SCORE.search(text):
        facts.score = score[0]
        text = re.sub(
            r"(?i)[(\[] \| [)\]]| (?:with|scoring)(?: an?)? +\|",
            " | ",
            text.replace(score[0], " | ", 1),
        )
    for piece in split_pieces(_WITH_CLASS.sub(" | ", text)):
        for part in _school_apart(piece):
            rest, place = take_place(part)
            # The town after a comma may be what tells one campus from another.
            if place and not (SCHOOL.search(rest) and "," not in place):
                part, facts.place = rest, ", ".join(filter(None, [facts.place, place]))
            if _is_degree(part) and part.startswith(facts.degree):
                facts.degree = part
            elif SCHOOL.search(part) and not facts.school:
                facts.school = part
            elif part:
                facts.others.append(part)
    return facts


def _is_degree(text: str) -> bool:
    degree, school = DEGREE.search(text), SCHOOL.search(text)
    if not degree or is_place(text):
        return False
    if school and not (degree.start() <= school.start() < degree.end()):
        is_certificate = re.search(r"(?i)school (?:certificate|examination|leaving)", text)
        return bool(is_certificate)
    # "MA" and "BE" are degrees only where a degree would stand.
    return len(degree[0]) > 2 or degree.start() == 0 or degree.end() == len(text.rstrip(")"))


def _school_apart(piece: str) -> list[str]:
    """Divides "B.S. Physics, State University" into its degree and its school, in either order."""
    joined = re.fullmatch(r"(.+?) (?:from|at) (.+)", piece, re.IGNORECASE)
    if joined and _is_degree(joined[1]) and not SCHOOL.search(joined[1]):
        return [joined[1], joined[2]]
    parts = split_commas(piece)
    school = next((i for i, x in enumerate(parts) if SCHOOL.search(x) and not _is_degree(x)), None)
    if school is None:
        if len(parts) > 1 and _is_degree(parts[1]) and not is_place(piece) and len(parts[1]) > 2:
            return [parts[0], ", ".join(parts[1:])]
        return [piece]
    end = school + 1
    has_state = len(parts) - end == 2 and is_place(", ".join(parts[end:]))
    if end < len(parts) and _is_campus(parts[school], parts[end]) and not has_state:
        end += 1
    groups = parts[:school], parts[school:end], parts[end:]
    return [", ".join(group) for group in groups if group]


def _is_campus(school: str, after: str) -> bool:
    many_campuses = re.search(
        r"(?i)university of \w+$|(?:indian|national) institute of .*technology$|^(?:i{2,3}t|nit)$",
        school,
    )
    is_subject = _SUBJECT.search(after)
    return bool(many_campuses) and len(after.split()) <= 2 and not (is_subject or _is_degree(after))


def _split_degree(text: str) -> tuple[str, str]:
    found = DEGREE.match(text)
    if not found:
        return text, ""
    longer = _DEGREE_OF.match(text, found.end())
    end = longer.end() if longer else found.end()
    area = re.sub(r"(?i)^(?:major in|in|of) ", "", text[end:].strip(EDGES))
    if area.startswith("(") and area.endswith(")") and area.count("(") == 1:
        area = area[1:-1]
    elif area.startswith("("):
        short, _, area = area.partition(")")
        return f"{text[:end]} {short})", re.sub(r"(?i)^in ", "", area.strip(EDGES))
    return text[:end], area


def _education(header: list[_Facts], details: list[Line]) -> Education:
    period = next((f.period for f in header if f.period), None)
    entry = Education.model_validate(date_fields(period, single_is_end=True))
    others: list[str] = []
    for facts in header:
        if facts.period not in (None, period):
            _add_detail(entry, facts.line.text)
            continue
        if facts.degree and entry.study_type:
            entry.highlights.append(facts.degree)
        elif facts.degree:
            entry.study_type, entry.area = _split_degree(facts.degree)
        for name, value in (
            ("institution", facts.school), ("score", facts.score), ("location", facts.place),
        ):  # fmt: skip
            if not getattr(entry, name):
                setattr(entry, name, value)
            elif value:
                entry.highlights.append(value)
        others += facts.others
    boards = [text for text in others if _BOARD.fullmatch(text.strip("()"))]
    others = [text for text in others if text not in boards]
    if others and not entry.institution:
        # Beside a bare degree stands its subject; the school is then on a line of its own.
        is_area = len(others) > 1 and entry.study_type and not entry.area and header[0].degree
        entry.institution = others.pop(1 if is_area else 0)
    area, comma, last = entry.area.rpartition(", ")
    if comma and not (entry.institution or _SUBJECT.search(last) or " and " in last):
        # "MSc Design, Aalto": a school's name need not say that it is one.
        entry.area, entry.institution = area, last
    if others and not entry.area:
        entry.area = others.pop(0)
    entry.highlights += others + boards
    for line in details:
        _add_detail(entry, line.text)
    return entry


def _add_detail(entry: Education, text: str) -> None:
    label, value = split_label(text)
    score = None if entry.score else SCORE.match(text)
    if score:
        entry.score, text = score[0], text[score.end() :].strip(EDGES + ".")
    if _COURSES.search(label) and value and not score:
        entry.courses += split_commas(value.removesuffix("."))
    elif URL.fullmatch(text) and not entry.url:
        entry.url = full_url(text)
    elif text:
        entry.highlights.append(text)


def _read_table(columns: list[str], lines: list[Line]) -> list[Education]:
    entries: list[Education] = []
    for line in lines:
        cells = line.text.split(" | ")
        if len(cells) != len(columns):
            if entries and len(cells) < 3:
                _add_detail(entries[-1], line.text)
            else:
                entries.append(_education([_facts(line)], []))
            continue
        values: dict[str, str] = {}
        extra = []
        for column, cell in zip(columns, cells, strict=True):
            if cell.strip(EDGES) and values.setdefault(column, cell) is not cell:
                extra.append(cell)
        period, rest = take_period(values.pop("year", ""))
        entry = Education.model_validate(date_fields(period, single_is_end=True))
        entry.study_type, area = _split_degree(values.pop("degree", ""))
        entry.area = area or values.pop("area", "")
        entry.institution = values.pop("institution", "") or values.pop("board", "")
        entry.score = values.pop("score", "")
        entry.highlights = list(filter(None, [*values.values(), *extra, rest]))
        entries.append(entry)
    return entries
