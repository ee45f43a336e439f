"""Rejoins a name that wrapped, and divides a line that holds several levels."""

import re
from itertools import groupby, pairwise

from stepwell.documents.document import Line
from stepwell.documents.resume._degrees import (
    is_board,
    is_degree,
    is_only_subject,
    is_school,
    level_of,
    split_degree,
)
from stepwell.documents.resume._fields import labelled
from stepwell.documents.resume._school_facts import LABEL, facts_of
from stepwell.documents.resume.dates import take_period
from stepwell.documents.resume.pieces import EDGES, split_commas
from stepwell.documents.resume.places import is_place
from stepwell.documents.resume.vocabulary import DEGREE, SCHOOL, SCORE
from stepwell.documents.wrapping import ends_open

_KIND = re.compile(
    r"(?i)(?:(?:engineering|degree|junior|public|english|medium|high(?:er)?|senior|secondary) )*"
    r"(?:college|institute|school|polytechnic|vidyalaya|university(?! of))\b"
)
_LAST_WORDS = re.compile(r"(?i)(?:(?:hr|higher|sr|senior|sec|secondary|matric\w*)[. ]+)+school")
_IN_A_NAME = re.compile(r"(?i)(?<=[a-z] )(?<!and )(?:higher |senior )?secondary school")
_MARK_TO_LEVEL = re.compile(r" (?:marks )?in (?:my )?| ?\(")


def rejoined(lines: list[Line]) -> list[Line]:
    """A name may wrap on either side of the word that shows it to be a school's."""
    joined: list[Line] = []
    for line in lines:
        while joined and not line.bullet and _wraps(joined[-1], line):
            above = joined.pop()
            cells = [f"{above.cells[0]} {line.cells[0]}", *above.cells[1:], *line.cells[1:]]
            line = above.holding(cells)
            if not line.may_wrap:
                break
        joined.append(line)
    return joined


def by_level(line: Line) -> list[Line]:
    """Levels that each have a mark or a year are entries of their own: "HSC 83% | SSLC 82%"."""
    text = line.text
    cells = text.split(" | ")
    if len(cells) > 1 and all(SCHOOL.search(x) and SCORE.search(x) for x in cells):
        return [line.holding([cell], lead="") for cell in cells]
    named = [x for x in DEGREE.finditer(text[:400]) if x.lastgroup != "other"]
    named = [x for x in named if not _IN_A_NAME.match(text, x.start())] or named
    levels = [next(same) for _, same in groupby(named, key=lambda found: level_of(found[0]))]
    if len(levels) < 2 or len(text) > 400:
        return [line]
    first, second = levels[:2]
    if re.fullmatch(r" ?(?:and|&) ?", text[first.end() : second.start()]) and len(levels) == 2:
        # "12th and 10th from Lotus Valley School". A mark or a year could be either's.
        if SCORE.search(text) or take_period(text)[0]:
            return [line]
        both = (text[: first.start()] + level[0] + text[second.end() :] for level in levels)
        return [line.holding([x], lead="") for x in both]
    parts = _marks_first(text, levels) or _levels_first(text, levels)
    lines = [line.holding(part.split(" | "), lead="") for part in parts]
    are_whole = all(
        is_degree(facts.degree) and (facts.score or facts.period) for facts in map(facts_of, lines)
    )
    is_cut_in_brackets = any(part.count("(") != part.count(")") for part in parts)
    return lines if are_whole and not is_cut_in_brackets else [line]


def _marks_first(text: str, levels: list[re.Match[str]]) -> list[str]:
    """Divides "91% in Class XII and 88% in Class X"."""
    marks = list(SCORE.finditer(text))
    pairs = list(zip(marks, levels, strict=False))
    gaps = [text[mark.end() : level.start()] for mark, level in pairs]
    if len(marks) != len(levels) or not all(map(_MARK_TO_LEVEL.fullmatch, gaps)):
        return []
    if SCHOOL.search(text[levels[-1].end() :]) or take_period(text)[0]:
        return []
    school = [x for x in split_commas(text[: marks[0].start()]) if is_school(x)]
    first, *rest = (f"{level[0]} | {mark[0]}" for mark, level in pairs)
    return [" | ".join([*school, first]), *rest]


def _levels_first(text: str, levels: list[re.Match[str]]) -> list[str]:
    cuts = [0, *(found.start() for found in levels[1:]), len(text)]
    parts = [text[start:end].strip(EDGES + "/&") for start, end in pairwise(cuts)]
    return [re.sub(r",? and$", "", part) for part in parts]


def _wraps(above: Line, line: Line) -> bool:
    start, end = above.cells[0], line.cells[0]
    if len(start) > 150 or line.style != above.style or take_period(end)[0] or SCORE.search(end):
        return False
    if labelled(above.text, LABEL) or labelled(line.text, LABEL):
        return False
    if start.count("(") > start.count(")") or (ends_open(start) and start[-1] not in ",-"):
        return True
    if line.spaced or take_period(start)[0] or ":" in start + end or start.endswith(","):
        return False
    if re.match(r"(?i)(?:of|and|&|for) ", end):
        return True
    if (
        line.may_wrap
        and _LAST_WORDS.fullmatch(end)
        and not (DEGREE.match(start) or is_school(start))
    ):
        return True
    if start.lower().startswith("department of"):
        return False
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
