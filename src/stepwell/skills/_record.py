"""A resume's academic record: which entry is the degree, which Class XII, and their marks."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from stepwell.skills._cutoffs import Mark, school_stage, usual_scale
from stepwell.skills._spans import date_in, entries, text_of, texts
from stepwell.skills.degrees import levels_in
from stepwell.skills.requirement import DegreeLevel
from stepwell.text._lexicon import by_kind

_DEGREE = by_kind("education", "degrees")
_LEVELS: dict[str, DegreeLevel] = {
    "bachelor": "bachelor",
    "master": "master",
    "doctor": "doctorate",
}
_STAGES = {"tenth": "class_x", "twelfth": "class_xii"}
_A_SCHOOL = re.compile(r"school(?! of)|vidh?yalay|junior college|convent|\b(?:cbse|icse)\b", re.I)
_IN_A_SCHOOLS_NAME = re.compile(r"\w*\.? ?secondary school", re.I)
_MARK = re.compile(
    r"(?<![\d.])(\d{1,4}(?:[.,]\d+)?)(?!\d| ?(?:st|nd|rd|th|sem))"
    r" ?(?:(%)|(?:/|out of) ?(\d{1,4}))?",
    re.I,
)
_YEARS_FROM_X_TO_XII = 2


@dataclass(frozen=True)
class Study:
    # The degree and its subject, as written.
    names: list[str]
    level: DegreeLevel | None
    # "class_x", "class_xii", or "school" when the resume does not say which.
    stage: str | None
    year: int | None
    mark: Mark | None
    starts: date | None
    ends: date | None


def academic_record(resume: Mapping[str, Any]) -> list[Study]:
    """The latest first. One with no year is taken to be going on."""
    studies = sorted(map(_study, entries(resume, "education")), key=lambda x: -(x.year or 9999))
    at_school = [study for study in studies if study.stage]
    if len(at_school) != 2:
        return studies
    later, earlier = at_school
    are_apart = later.year and earlier.year and later.year - earlier.year == _YEARS_FROM_X_TO_XII
    if are_apart and later.stage != "class_x" and earlier.stage != "class_xii":
        settled = {id(later): "class_xii", id(earlier): "class_x"}
        return [replace(x, stage=settled.get(id(x), x.stage)) for x in studies]
    return studies


def _study(entry: Mapping[str, Any]) -> Study:
    names = list(texts(entry, "studyType", "area"))
    degree = text_of(entry, "studyType")
    kind = (found.lastgroup if (found := _DEGREE.search(degree)) else None) or ""
    levels = [level for name in names for level in levels_in(name)]
    level = None if school_stage(degree) else _LEVELS.get(kind) or next(iter(levels), None)
    year = re.match(r"\d{4}", str(entry.get("endDate")))
    return Study(
        names=names,
        level=level,
        stage=None if level or kind == "diploma" else _stage(entry, kind),
        year=int(year[0]) if year else None,
        mark=_mark(text_of(entry, "score")),
        starts=date_in(entry, "startDate", usual_month=7, day=1),
        ends=date_in(entry, "endDate", usual_month=6, day=28),
    )


def _stage(entry: Mapping[str, Any], kind: str) -> str | None:
    """A school's own name says least: a "Senior Secondary School" teaches Class X too."""
    level, school = text_of(entry, "studyType", "area"), text_of(entry, "institution")
    beside = " ".join([*texts(entry, "highlights"), _IN_A_SCHOOLS_NAME.sub("", school)])
    is_school = _A_SCHOOL.search(f"{level} {school}")
    named = school_stage(level) or _STAGES.get(kind) or school_stage(beside)
    return named or ("school" if is_school else None)


def _mark(score: str) -> Mark | None:
    if not (found := _MARK.search(score)):
        return None
    value = float(found[1].replace(",", "."))
    # "7.69%" is a CGPA with a slip.
    scale = float(found[3] or (100 if found[2] and value > 10 else usual_scale(value)))
    if not 0 < value <= scale:
        return None
    # Marks out of a total are a percentage in all but name.
    return Mark(round(100 * value / scale, 1), 100) if scale > 100 else Mark(value, scale)
