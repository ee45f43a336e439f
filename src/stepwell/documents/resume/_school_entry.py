"""Puts the facts of one entry's lines into its fields."""

import re

from stepwell.documents._topics import PENDING
from stepwell.documents.document import Line
from stepwell.documents.resume._degrees import (
    VAGUE,
    is_only_subject,
    is_subject,
    level_of,
    split_degree,
)
from stepwell.documents.resume._fields import kind_among
from stepwell.documents.resume._school_facts import COURSE_LABEL, LABEL, Facts
from stepwell.documents.resume.addresses import URL, full_url
from stepwell.documents.resume.entries import date_fields
from stepwell.documents.resume.model import Education
from stepwell.documents.resume.pieces import EDGES, split_at_labels, split_commas, split_label
from stepwell.documents.resume.places import is_known_place
from stepwell.documents.resume.vocabulary import DEGREE, SCORE
from stepwell.text._runs import runs_of

_OUTCOME = re.compile(r"(?i)^(?:(?:first|second) (?:class|div)|distinction|discontinued|completed)")
SCHOOL_LEVELS = ("school", "twelfth", "tenth")
_PART_OF_SCHOOL = re.compile(
    r"(?:school|college|faculty|department) of|honou?rs college", re.IGNORECASE
)


def kind_of_school(name: str) -> str:
    if name.lower().startswith("affiliated"):
        return "university"
    if _PART_OF_SCHOOL.match(name) or re.search(r"(?i)school of", name):
        return "college"
    if re.search(r"(?i)universit|\bun\w+sity|jntu|vidyapeeth", name):
        return "university"
    return "college" if re.search(r"(?i)coll[ae]ge|institut|academy|polytech", name) else "school"


def education_of(group: list[Facts]) -> Education:
    ranked = sorted(group, key=lambda facts: facts.is_remark)
    period = next((f.period for f in ranked if f.period), None)
    entry = Education.model_validate(date_fields(period, single_is_end=True))
    degrees = [f.degree for f in ranked if f.degree and not f.is_remark]
    degrees = degrees or [f.degree for f in ranked if f.degree]
    degrees = [x for x in degrees if x.startswith(degrees[0]) or _vagueness(degrees[0])[0]]
    # "Class XII" says more than the "High School" above it.
    degree = min(degrees, key=_vagueness, default="")
    entry.study_type, entry.area = split_degree(degree)
    if PENDING.fullmatch(entry.area) or _OUTCOME.search(entry.area):
        entry.highlights, entry.area = [entry.area], ""
    if not degree:
        # "Board of Secondary Education" may be all that gives the level.
        entry.study_type = degree = next((f.board for f in ranked if DEGREE.search(f.board)), "")
    entry.institution = _institution([f.school for f in ranked if f.school])
    # One semester's average gives way to the whole degree's.
    scores = [f.score for f in ranked if f.score]
    entry.score = min(scores, key=lambda x: bool(re.search(r"(?i)sgpa|spi", x)), default="")
    others: list[str] = []
    details: list[Line] = []
    has_courses = False
    for facts in group:
        is_plain = not (facts.degree or facts.school or facts.period or facts.score or facts.area)
        is_listed = is_plain and facts.line.bullet and not facts.board and facts is not group[0]
        is_extra = facts.period not in (None, period) or facts.score not in ("", entry.score)
        is_course = is_plain and has_courses
        has_courses = has_courses or bool(COURSE_LABEL.search(facts.line.text))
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
    add_details(entry, details)
    return entry


def _vagueness(degree: str) -> tuple[bool, bool]:
    is_vague = VAGUE.fullmatch(degree) or level_of(degree) in ("school", "other")
    return bool(is_vague), not split_degree(degree)[1]


def _names(facts: Facts, entry: Education) -> bool:
    return bool(facts.school) and facts.school == entry.institution


def _institution(names: list[str]) -> str:
    """The college where the student sat, before the university that it belongs to."""
    names = sorted(names, key=lambda name: name.lower().startswith("department of"))
    colleges = [x for x in names if re.search(r"(?i)\w.* (?:coll[ae]ge|institute)", x)]
    own = [x for x in colleges if not re.match(r"(?i)affiliated|.*honou?rs", x)]
    is_university = names and kind_of_school(names[0]) == "university"
    return own[0] if own and is_university else "".join(names[:1])


def _place_others(entry: Education, others: list[str]) -> None:
    """Pieces of no known kind fill the subject and the school, if they could be those."""
    subject = next((x for x in others if is_subject(x)), None)
    if (
        subject
        and not entry.area
        and (entry.institution or len(others) > 1 or is_only_subject(subject))
    ):
        entry.area = re.sub(r"(?i)^major in ", "", subject)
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
        is_named = level_of(entry.study_type) in SCHOOL_LEVELS
        entry.area, entry.institution = ("", entry.area) if is_named else (entry.area, "")
    entry.highlights += others


def add_details(entry: Education, lines: list[Line]) -> None:
    """Only a plain label makes `courses`: "Upcoming courses" have not been taken."""
    for text in _with_their_labels([line.text for line in lines]):
        label, value = split_label(text)
        if not entry.score and (score := SCORE.match(text)):
            entry.score = score[0]
        if entry.score and text.startswith(entry.score):
            text = text.removeprefix(entry.score).strip(EDGES + ".")
        if value and kind_among(LABEL, label.rstrip(" :-")) == "courses":
            taken, *others = split_at_labels(value.removesuffix("."))
            entry.courses += split_commas(taken)
            entry.highlights += others
        elif URL.fullmatch(text) and not entry.url:
            entry.url = full_url(text)
        elif any(map(str.isalnum, text)):
            entry.highlights.append(text)


def _with_their_labels(texts: list[str]) -> list[str]:
    """Puts a list of courses on one line with the label above it."""
    return [
        f"{first.rstrip(' :-')}: {', '.join(x.rstrip(',.') for x in rest)}" if rest else first
        for first, *rest in runs_of(texts, _is_a_course_of)
    ]


def _is_a_course_of(listing: list[str], text: str) -> bool:
    is_other = COURSE_LABEL.search(text) or ":" in text or SCORE.search(text)
    return bool(COURSE_LABEL.search(listing[0])) and not is_other
