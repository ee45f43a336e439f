"""Schools and marks that stand outside the education section."""

import re

from stepwell.documents.document import Line
from stepwell.documents.resume._degrees import is_degree, is_school, level_of
from stepwell.documents.resume._school_entry import SCHOOL_LEVELS
from stepwell.documents.resume._school_facts import Facts, facts_of
from stepwell.documents.resume.education import read_education
from stepwell.documents.resume.model import Education
from stepwell.documents.resume.sections import Passage
from stepwell.documents.resume.vocabulary import DEGREE, SCHOOL, SCORE, TITLE

_AVERAGE = re.compile(r"(?i)c\.?g\.?p\.?a|cpi")
# A prize, a post or a project may name a school and a class too.
_DEED = re.compile(
    r"(?i)\b(?:topper|rank\w*|prize|award\w*|winner|won|medal\w*|scholarship|project|thesis|taught"
    r"|students?|workshop|participa\w+|secured|scored|olympiad|club|during|for|prof|guide)\b"
)
_REACH = 4


def take_stray_schools(passages: list[Passage]) -> list[Education]:
    """Removes and returns what can only be schools: a new level, its school, and a mark or a year.

    A second page or column may carry them past another heading, or their own may go unrecognised.
    """
    listed = [x.text for p in passages if p.topic == "education" for x in p.lines]
    levels = {level_of(found[0]) for text in listed for found in DEGREE.finditer(text)}
    strays: list[Education] = []
    for passage in passages:
        if passage.topic in ("education", "certificates") or "refer" in passage.title.lower():
            continue
        lines, index = passage.lines, 0
        while index < len(lines):
            run = _run_at(lines, index, levels)
            found = read_education(lines[run.start : run.stop]) if run else []
            # Under work, a course and a campus with dates may be a training.
            if found and all(_is_whole(x, needs_mark=passage.topic == "work") for x in found):
                strays += found
                levels |= {level_of(x.study_type) for x in found}
                del lines[run.start : run.stop]
                index = run.start
            else:
                index += 1
    return strays


def _run_at(lines: list[Line], index: int, levels: set[str]) -> range:
    """The lines around a level that is not listed yet, while they hold only a school's facts."""
    line = lines[index]
    if len(line.text) > 160 or not DEGREE.search(line.text) or not (own := _plain_facts(line)):
        return range(0)
    if not is_degree(own.degree) or level_of(own.degree) in (*levels, "other"):
        return range(0)
    start, end = index, index + 1
    above = _plain_facts(lines[index - 1]) if index and not own.school else None
    if above and above.school and not above.degree:
        start -= 1
    has_school = bool(own.school) or start < index
    while end < min(len(lines), index + 1 + _REACH) and (below := _plain_facts(lines[end])):
        if below.degree or (below.school and has_school):
            break
        has_school = has_school or bool(below.school)
        end += 1
    return range(start, end)


def _plain_facts(line: Line) -> Facts | None:
    if len(line.text) > 160 or _DEED.search(line.text) or TITLE.search(line.text):
        return None
    facts = facts_of(line)
    is_mark = SCORE.match(line.text) or re.match(r"[\d.]+ percentile", line.text)
    is_known = facts.degree or facts.school or not facts.others
    return facts if is_mark or (is_known and not facts.is_remark) else None


def _is_whole(entry: Education, *, needs_mark: bool) -> bool:
    if not SCHOOL.search(entry.institution):
        return bool(entry.score) and level_of(entry.study_type) in SCHOOL_LEVELS
    return bool(entry.score or (entry.end_date and not needs_mark))


def fill_degree(entries: list[Education], top: Passage, summary: str) -> None:
    """The college or the CGPA may be given only at the top of the page."""
    degrees = [x for x in entries if level_of(x.study_type) in ("bachelor", "master")]
    if degrees and degrees[0] is entries[0] and not degrees[0].institution:
        named = (cell for line in top.lines for cell in line.cells if len(cell) < 90)
        degrees[0].institution = next(
            (x for x in named if is_school(x) and not TITLE.search(x)), ""
        )
    if len(degrees) == 1 and not degrees[0].score:
        said = SCORE.finditer(" | ".join([*(line.text for line in top.lines), summary]))
        averages = [found[0] for found in said if _AVERAGE.search(found[0])]
        if len(averages) == 1 and all(averages[0] != x.score for x in entries):
            degrees[0].score = averages[0]
