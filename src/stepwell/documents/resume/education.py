"""Schools, degrees and marks, from lines or from a marks table."""

import re
from itertools import pairwise, takewhile

from stepwell.documents.document import Line
from stepwell.documents.resume._degrees import (
    VAGUE,
    is_subject,
    level_of,
)
from stepwell.documents.resume._marks_table import SEMESTER, Table, tables_and_lines
from stepwell.documents.resume._school_entry import (
    SCHOOL_LEVELS,
    add_details,
    education_of,
    kind_of_school,
)
from stepwell.documents.resume._school_facts import Facts, facts_of
from stepwell.documents.resume._school_names import by_level, rejoined
from stepwell.documents.resume._segments import Cue, entry_spans
from stepwell.documents.resume._shapes import with_whole_dates
from stepwell.documents.resume.model import Education
from stepwell.documents.resume.vocabulary import is_level
from stepwell.text._lexicon import lists

_LEVELS = list(lists("education", "degrees"))
# Below the last entry, which is most often Class X, these still speak of the degree.
_OF_THE_DEGREE = re.compile(
    r"(?i)(?:[a-z]+ ){0,3}(?:backlogs?|arrears?)\b.{0,40}$|(?:[a-z]+ )?course(?:s| ?work) ?: ?\S"
)


def read_education(lines: list[Line]) -> list[Education]:
    entries: list[Education] = []
    closing = list(takewhile(lambda x: _OF_THE_DEGREE.match(x.text), reversed(lines[1:])))[::-1]
    for part in tables_and_lines(with_whole_dates(lines[: len(lines) - len(closing)])):
        if isinstance(part, Table):
            part.add_to(entries)
        else:
            _read_lines(part, entries)
    if entries:
        degrees = [x for x in entries if level_of(x.study_type) not in SCHOOL_LEVELS]
        is_under_school = degrees and degrees[-1] is not entries[-1]
        add_details(degrees[0] if is_under_school else entries[-1], closing)
    return entries


def _read_lines(lines: list[Line], entries: list[Education]) -> None:
    facts = [facts_of(part) for line in rejoined(lines) for part in by_level(line)]
    if not facts:
        return
    named = (f for f in facts if f.school or f.degree or f.others or f.period)
    first = next((f for f in named if not f.is_remark), facts[0])
    is_varied = len({(f.line.style, f.line.bullet) for f in facts}) > 1
    cues = [_cue(f, first, is_varied) for f in facts]
    # Where nearly every line has room above it, the room says nothing.
    spacing = 1 if sum(f.line.spaced for f in facts[1:]) <= 0.7 * len(facts) else 0.25
    for (above, below), cue in zip(pairwise(facts), cues[1:], strict=True):
        cue.opens += spacing * below.line.spaced
        is_apart = below.line.spaced and spacing == 1
        is_pair = above.line.style == below.line.style and not (is_apart or above.degree)
        cue.opens -= 1.25 * (is_pair and is_varied and not below.line.bullet)
    start = len(entries)
    for span in entry_spans(cues, {"identity": 5, "name": 0.75, "degree": 1, "period": 0.5}):
        group = facts[span.start : span.stop]
        is_named = any("identity" in cues[index].gives for index in span)
        is_scrap = not any(f.period or f.score or _says_level(f) for f in group)
        if entries and (not is_named or (is_scrap and start and not any(f.school for f in group))):
            add_details(entries[-1], [f.line for f in group])
        else:
            entries.append(education_of(group))
    for before, entry in pairwise(entries[start:]):
        # An earlier degree listed under the same school.
        levels = {level_of(x.study_type) in SCHOOL_LEVELS for x in (before, entry)}
        is_banner = first.school and not first.degree
        is_same_school = levels == {True} and not (before.end_date or entry.end_date)
        if not entry.institution and len(levels) == 1 and (is_banner or is_same_school):
            entry.institution = before.institution


def _says_level(facts: Facts) -> bool:
    return bool(facts.degree) and not VAGUE.match(facts.degree)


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
        if facts.school and not facts.is_remark:
            # Two lines that each name a degree and its school are two entries, even of one level.
            gives.add("both")
            clashes["both"] = 3
        near = {level, "other"} | ({"school"} if level in SCHOOL_LEVELS else set())
        near |= set(SCHOOL_LEVELS if level == "school" else _LEVELS if level == "other" else ())
        clashes |= {other: 1 if other in near else 5 for other in _LEVELS}
    if facts.school:
        kind = kind_of_school(facts.school)
        gives |= {"name", f"a {kind}"}
        # A college and the university that it belongs to are one entry.
        pair = {"a college", "a university"} if kind != "school" else set()
        for other in ("a college", "a university", "a school"):
            clashes[other] = (
                0.6 + 1.4 * (is_alike and is_varied) if other in pair - {f"a {kind}"} else 4.5
            )
    elif facts.others and not facts.is_remark and not is_subject(facts.others[0]):
        gives.add("name")
    if facts.period:
        gives.add("period")
        clashes["period"] = 3.5 + 2 * (_says_level(facts) or is_level(facts.degree))
    if facts.score:
        gives.add("score")
        clashes["score"] = 1.5
    is_peer = is_alike and (facts.period or (is_varied and not line.bullet))
    is_named = facts.others and (is_peer or (facts.period and line.bold))
    if facts.degree or facts.school or facts.board or (is_named and not facts.is_remark):
        gives.add("identity")
    is_whole = facts.degree and (facts.school or (facts.period and not facts.is_remark))
    is_whole = is_whole or (facts.score and level_of(facts.degree) in ("twelfth", "tenth"))
    is_term = SEMESTER.search(line.text) and not (facts.degree or facts.school)
    if is_term or ((facts.is_remark or is_under) and not is_whole and not first.is_remark):
        weight = 0.5 if is_under and facts.degree and not facts.is_remark else 0.1
        clashes = {fact: cost * weight for fact, cost in clashes.items()}
        gives -= {"identity"} if weight < 0.5 else set()
    elif facts.is_remark and not first.is_remark:
        clashes = {fact: cost * (1 if fact in _LEVELS else 0.2) for fact, cost in clashes.items()}
    leads_alike = _leading(facts) == _leading(first)
    is_late_date = _leading(facts) in ("period", "") and not leads_alike
    opens = -2.5 - is_late_date + leads_alike + 1.25 * (is_alike and is_varied) - 2 * is_lesser
    return Cue(opens - 1.5 * (facts.is_remark or is_under), frozenset(gives), clashes)


def _leading(facts: Facts) -> str:
    """The kind of fact that a line opens with."""
    if facts.label:
        return facts.label
    text = facts.line.text
    found = {"name": facts.school or "".join(facts.others[:1]), "degree": facts.degree}
    places = {kind: text.find(words[:8]) for kind, words in found.items() if words}
    return min(places, key=places.__getitem__, default="period" if facts.period else "")
