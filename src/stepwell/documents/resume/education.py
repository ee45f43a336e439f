"""Schools, degrees and marks, from lines or from a marks table."""

import re
from itertools import pairwise

from stepwell.documents.document import EMPTY_CELL, Line
from stepwell.documents.lexicon import lists
from stepwell.documents.resume.addresses import URL, full_url
from stepwell.documents.resume.dates import take_period
from stepwell.documents.resume.degrees import (
    VAGUE,
    is_board,
    is_degree,
    is_only_subject,
    is_school,
    is_subject,
    level_of,
    split_degree,
)
from stepwell.documents.resume.entries import date_fields
from stepwell.documents.resume.fields import labelled
from stepwell.documents.resume.model import Education
from stepwell.documents.resume.pieces import EDGES, split_commas, split_label
from stepwell.documents.resume.places import is_known_place, is_place
from stepwell.documents.resume.school_facts import LABEL, Facts, facts_of
from stepwell.documents.resume.segments import Cue, entry_spans
from stepwell.documents.resume.shapes import with_whole_dates
from stepwell.documents.resume.vocabulary import BOARD, DEGREE, SCHOOL, SCORE, table_columns
from stepwell.documents.wrapping import ends_open

_LEVELS = list(lists("education", "degrees"))
_SCHOOL_LEVELS = ("school", "twelfth", "tenth")
_PART_OF_SCHOOL = re.compile(
    r"(?:school|college|faculty|department) of|affiliated|honou?rs college", re.IGNORECASE
)
_KIND = re.compile(
    r"(?i)(?:(?:engineering|degree|junior|public|english|medium|high(?:er)?|senior|secondary) )*"
    r"(?:college|institute|school|polytechnic|vidyalaya|university(?! of))\b"
)
_SEMESTER = re.compile(r"\bsem(?:ester)?s?\b|\b[fst]\.?y\b|(?:st|nd|rd|th) year", re.IGNORECASE)


def read_education(lines: list[Line]) -> list[Education]:
    entries: list[Education] = []
    columns: list[str] = []
    loose: list[Line] = []
    rows = [(line, line.text.split(" | ")) for line in with_whole_dates(lines)]
    for index, (line, cells) in enumerate(rows):
        titles = table_columns(cells)
        if titles and any(len(below) > 2 for _, below in rows[index + 1 : index + 4]):
            columns = titles
        elif len(cells) == len(columns) and (record := _record(columns, cells)):
            _read_lines(loose, entries)
            loose = []
            _add_record(record, line, entries)
        else:
            loose.append(line)
    _read_lines(loose, entries)
    return entries


def _read_lines(lines: list[Line], entries: list[Education]) -> None:
    facts = [facts_of(line) for line in _rejoined(lines)]
    if not facts:
        return
    named = (f for f in facts if f.school or f.degree or f.others or f.period)
    first = next((f for f in named if not f.is_remark), facts[0])
    is_varied = len({(f.line.style, f.line.bullet) for f in facts}) > 1
    cues = [_cue(f, first, is_varied) for f in facts]
    for (above, below), cue in zip(pairwise(facts), cues[1:], strict=True):
        is_pair = above.line.style == below.line.style and not (below.line.spaced or above.degree)
        cue.opens -= 1.25 * (is_pair and is_varied and not below.line.bullet)
    start = len(entries)
    for span in entry_spans(cues, {"identity": 5, "name": 0.75, "degree": 0.75}):
        group = facts[span.start : span.stop]
        if entries and not any("identity" in cues[index].gives for index in span):
            _add_details(entries[-1], [f.line for f in group])
        else:
            entries.append(_education(group))
    for before, entry in pairwise(entries[start:]):
        # An earlier degree listed under the same school.
        levels = {level_of(x.study_type) in _SCHOOL_LEVELS for x in (before, entry)}
        if not entry.institution and first.school and not first.degree and len(levels) == 1:
            entry.institution = before.institution


def _rejoined(lines: list[Line]) -> list[Line]:
    """Joins the two halves of a name that wrapped, and a label to the value under it."""
    joined: list[Line] = []
    for line in lines:
        above = joined[-1] if joined else None
        if above and not line.bullet and _wraps(above, line):
            cells = [f"{above.cells[0]} {line.cells[0]}", *above.cells[1:], *line.cells[1:]]
            joined[-1] = above.model_copy(update={"cells": cells})
        else:
            joined.append(line)
    return joined


def _wraps(above: Line, line: Line) -> bool:
    start, end = above.cells[0], line.cells[0]
    if len(start) > 150 or line.style != above.style or take_period(end)[0] or SCORE.search(end):
        return False
    if labelled(above.text, LABEL) or labelled(line.text, LABEL):
        return False
    if start.count("(") > start.count(")") or (ends_open(start) and start[-1] not in ",-"):
        return True
    if line.spaced or take_period(start)[0] or ":" in above.text + line.text or start.endswith(","):
        return False
    if re.match(r"(?i)(?:of|and|&|for) ", end):
        return True
    is_plain = not (
        DEGREE.match(start) or is_only_subject(start) or is_place(start) or "," in start
    )
    if is_plain and not (SCHOOL.search(start) or is_board(start) or SCORE.search(start)):
        # The second half says what kind of place it is, and the first half says nothing else.
        is_set_apart = line.bold or line.may_wrap
        if _KIND.match(end) and not (is_degree(end) and len(start) < 18 and not is_set_apart):
            return True
        if is_set_apart and is_school(end) and not is_degree(start):
            return True
    if is_degree(start):
        return bool(re.fullmatch(r"(?i)(?:\w+ (?:and |& )?)?engineering|sciences?", end)) and bool(
            split_degree(start)[1]
        )
    if not is_school(start) or is_degree(end) or is_school(end):
        return False
    is_open = re.search(r"(?i) (?:of|and|&) \w+$", start)
    return (line.may_wrap and line.bold) or (bool(is_open) and _ends_a_name(end, line))


def _ends_a_name(text: str, line: Line) -> bool:
    name = text.split(",")[0]
    return (
        is_only_subject(name)
        and len(name.split()) <= 3
        and (line.bold or line.may_wrap or "," in text)
    )


def _kind_of_school(name: str) -> str:
    if _PART_OF_SCHOOL.match(name) or re.search(r"(?i)school of", name):
        return "college"
    if re.search(r"(?i)universit|jntu|vidyapeeth", name):
        return "university"
    return "college" if re.search(r"(?i)college|institut|academy|polytech", name) else "school"


def _cue(facts: Facts, first: Facts, is_varied: bool) -> Cue:
    line, model = facts.line, first.line
    is_under = line.bullet and (not model.bullet or line.indent > model.indent + 0.8)
    is_alike = (line.style, line.bullet) == (model.style, model.bullet) and not is_under
    is_lesser = (model.bold and not line.bold) or line.size < model.size - 0.06
    gives: set[str] = set()
    clashes: dict[str, float] = {}
    if facts.degree:
        level = level_of(facts.degree)
        gives |= {"degree", level}
        near = {level, "other"} | ({"school"} if level in _SCHOOL_LEVELS else set())
        near |= set(_SCHOOL_LEVELS if level == "school" else _LEVELS if level == "other" else ())
        clashes |= {other: 1 if other in near else 5 for other in _LEVELS}
    if facts.school:
        kind = _kind_of_school(facts.school)
        gives |= {"name", f"a {kind}"}
        # A college and the university that it belongs to are one entry.
        pair = {"a college", "a university"} if kind != "school" else set()
        for other in ("a college", "a university", "a school"):
            clashes[other] = 0.6 if other in pair - {f"a {kind}"} else 4.5
    elif facts.others and not facts.is_remark and not is_subject(facts.others[0]):
        gives.add("name")
    if facts.period:
        gives.add("period")
        clashes["period"] = 3.5
    if facts.score:
        gives.add("score")
        clashes["score"] = 1.5
    is_peer = is_alike and (facts.period or (is_varied and not line.bullet))
    is_named = facts.others and (is_peer or (facts.period and line.bold))
    if facts.degree or facts.school or facts.board or (is_named and not facts.is_remark):
        gives.add("identity")
    is_whole = facts.degree and facts.school
    is_term = _SEMESTER.search(line.text) and not (facts.degree or facts.school)
    if is_term or ((facts.is_remark or is_under) and not is_whole and not first.is_remark):
        weight = 0.5 if is_under and facts.degree and not facts.is_remark else 0.1
        clashes = {fact: cost * weight for fact, cost in clashes.items()}
        gives -= {"identity"} if weight < 0.5 else set()
    elif facts.is_remark and not first.is_remark:
        clashes = {fact: cost * (1 if fact in _LEVELS else 0.2) for fact, cost in clashes.items()}
    leads_alike = _leading(facts) == _leading(first)
    opens = -2.5 + line.spaced + leads_alike + 1.25 * (is_alike and is_varied) - is_lesser
    return Cue(opens - 1.5 * (facts.is_remark or is_under), frozenset(gives), clashes)


def _leading(facts: Facts) -> str:
    """The kind of fact that a line opens with."""
    if facts.label:
        return facts.label
    text = facts.line.text
    found = {"name": facts.school or "".join(facts.others[:1]), "degree": facts.degree}
    places = {kind: text.find(words[:8]) for kind, words in found.items() if words}
    return min(places, key=places.__getitem__, default="period" if facts.period else "")


def _education(group: list[Facts]) -> Education:
    ranked = sorted(group, key=lambda facts: facts.is_remark)
    period = next((f.period for f in ranked if f.period), None)
    entry = Education.model_validate(date_fields(period, single_is_end=True))
    degrees = [f.degree for f in ranked if f.degree and not f.is_remark]
    degrees = degrees or [f.degree for f in ranked if f.degree]
    degrees = [x for x in degrees if x.startswith(degrees[0]) or _vagueness(degrees[0])[0]]
    # "Class XII" says more than the "High School" above it.
    degree = min(degrees, key=_vagueness, default="")
    entry.study_type, entry.area = split_degree(degree)
    if not degree:
        # "Board of Secondary Education" may be all that gives the level.
        entry.study_type = degree = next((f.board for f in ranked if DEGREE.search(f.board)), "")
    entry.institution = _institution([f.school for f in ranked if f.school])
    entry.score = next((f.score for f in ranked if f.score), "")
    others: list[str] = []
    details: list[Line] = []
    for facts in group:
        is_plain = not (facts.degree or facts.school or facts.period or facts.score or facts.area)
        is_listed = is_plain and facts.line.bullet and not facts.board and facts is not group[0]
        is_extra = facts.period not in (None, period) or facts.score not in ("", entry.score)
        is_course = bool(details) and is_plain and _lists_courses(details[-1].text)
        if facts.is_remark or is_listed or is_course or (is_extra and not _names(facts, entry)):
            details.append(facts.line)
            continue
        spare = [
            facts.degree * (facts.degree not in degree),
            facts.board * (facts.board != degree),
            *facts.notes,
        ]
        spare += [facts.school * (facts.school != entry.institution)]
        spare += [facts.score * (facts.score != entry.score)]
        spare += [facts.period.text] if facts.period and facts.period != period else []
        for name, value in (("area", facts.area), ("location", facts.place)):
            if getattr(entry, name):
                spare.append(value)
            else:
                setattr(entry, name, value)
        entry.highlights += filter(None, spare)
        others += facts.others
    _place_others(entry, others)
    _add_details(entry, details)
    return entry


def _vagueness(degree: str) -> tuple[bool, bool]:
    is_vague = VAGUE.fullmatch(degree) or level_of(degree) in ("school", "other")
    return bool(is_vague), not split_degree(degree)[1]


def _names(facts: Facts, entry: Education) -> bool:
    return bool(facts.school) and facts.school == entry.institution


def _institution(names: list[str]) -> str:
    """The college where the student sat, before the university that it belongs to."""
    colleges = [x for x in names if re.search(r"(?i)\w.* (?:college|institute)", x)]
    own = [x for x in colleges if not _PART_OF_SCHOOL.search(x.split(" ", 1)[0] + " of")]
    is_university = names and _kind_of_school(names[0]) == "university"
    return (
        own[0] if own and is_university and "honors" not in own[0].lower() else "".join(names[:1])
    )


def _place_others(entry: Education, others: list[str]) -> None:
    """Pieces of no known kind fill the subject and the school, if they could be those."""
    subject = next((x for x in others if is_subject(x)), None)
    if (
        subject
        and not entry.area
        and (entry.institution or len(others) > 1 or is_only_subject(subject))
    ):
        entry.area = subject
        others.remove(subject)
    if others and not entry.institution:
        entry.institution = others.pop(0)
    area, comma, last = entry.area.rpartition(", ")
    if comma and not (entry.institution or is_subject(last) or " and " in last):
        # "MSc Design, Aalto"
        entry.area, entry.institution = area, last
    town, comma, region = entry.location.partition(", ")
    if comma and not entry.institution and not is_known_place(town):
        entry.institution, entry.location = town, region
    if entry.area and not (entry.institution or is_subject(entry.area)):
        is_named = level_of(entry.study_type) in _SCHOOL_LEVELS
        entry.area, entry.institution = ("", entry.area) if is_named else (entry.area, "")
    entry.highlights += others


def _lists_courses(text: str) -> bool:
    found = LABEL.fullmatch(text.rstrip(" :-"))
    return bool(found and found.lastgroup == "courses")


def _add_details(entry: Education, lines: list[Line]) -> None:
    """Only a plain label makes `courses`: "Upcoming courses" have not been taken."""
    is_list = False
    for line in lines:
        text = line.text
        label, value = split_label(text)
        if not entry.score and (score := SCORE.match(text)):
            entry.score = score[0]
        if entry.score and text.startswith(entry.score):
            text = text.removeprefix(entry.score).strip(EDGES + ".")
        if _lists_courses(text) and line is not lines[-1]:
            is_list = True
        elif value and _lists_courses(label):
            entry.courses += split_commas(value.removesuffix("."))
        elif is_list and not label and not SCORE.search(text) and not text.endswith(":"):
            entry.courses += split_commas(text.removesuffix("."))
        elif URL.fullmatch(text) and not entry.url:
            entry.url = full_url(text)
        elif any(map(str.isalnum, text)):
            is_list = False
            entry.highlights.append(text)


def _record(columns: list[str], cells: list[str]) -> Education | None:
    """A row of a marks table, unless its cells are not what the titles say."""
    values: dict[str, str] = {}
    extra = []
    for column, cell in zip(columns, cells, strict=True):
        if cell == EMPTY_CELL or not any(map(str.isalnum, cell)):
            continue
        if not column and re.fullmatch(r"\d[.)]?", cell):
            continue
        if not column and "degree" not in columns and DEGREE.search(cell):
            column = "degree"
        if values.setdefault(column, cell) is not cell:
            extra.append(cell)
    if "degree" not in values and is_degree(values.get("institution", "")):
        return None
    period, rest = take_period(values.pop("year", ""))
    entry = Education.model_validate(date_fields(period, single_is_end=True))
    entry.study_type, area = split_degree(re.sub(r"^\d[.)]? ", "", values.pop("degree", "")))
    entry.area = area or values.pop("area", "")
    entry.institution = values.pop("institution", "") or values.pop("board", "")
    entry.score = values.pop("score", "")
    entry.highlights = list(filter(None, [*values.values(), *extra, rest]))
    return entry


def _add_record(record: Education, line: Line, entries: list[Education]) -> None:
    """A row for one semester, or under a merged cell, belongs to the degree above it."""
    above = entries[-1] if entries else None
    is_same = above and (record.study_type, record.area) in (
        ("", ""),
        (above.study_type, above.area),
    )
    is_term = _SEMESTER.search(record.study_type) and not DEGREE.search(record.study_type)
    is_term = is_term or not any(x.search(line.text) for x in (DEGREE, SCHOOL, BOARD, SCORE))
    is_elsewhere = above and record.institution not in ("", above.institution)
    if above and (is_same or is_term) and not (is_elsewhere and SCHOOL.search(record.institution)):
        above.highlights.append(" | ".join(x for x in line.cells if x != EMPTY_CELL))
    else:
        entries.append(record)
