"""The facts that a drive's rules turn on, from a resume or from the college's own sheet."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from stepwell import limits
from stepwell.skills._branches import branches_in
from stepwell.skills._record import academic_record
from stepwell.skills.eligibility_check import backlogs_stated, higher_studies

# By the keys of FACTS, and only what is known. A mark is [value, scale].
Record = dict[str, Any]

FACTS = {
    "branch": "Branch",
    "year": "Year of passing",
    "cgpa": "CGPA",
    "class_x": "Class X",
    "class_xii": "Class XII",
    "backlogs": "Active backlogs",
    "all_backlogs": "Backlogs ever",
}
MARKS = ("cgpa", "class_x", "class_xii")
# A posting's ME is a degree, so these count only where a branch is what is asked for.
_ONLY_AS_A_BRANCH = {"ME": "Mechanical engineering"}
_A_DEGREE = re.compile(r"^b\.? ?(?:tech|e)\b\.?", re.I)
_LONGEST_INITIALS = 5


def record_of(resume: Mapping[str, Any]) -> Record:
    studies, record = higher_studies(resume), dict[str, Any]()
    marks = {study.stage: study.mark for study in academic_record(resume) if study.mark}
    if studies:
        # Not an earlier degree's marks: an MCA student's BCA is not what is asked about.
        latest = studies[0]
        names = " ".join(latest.names)[: limits.SHORT_TEXT_CHARS]
        record |= {"branch": _label(branches_in(names)), "year": latest.year}
        marks |= {"cgpa": latest.mark} if latest.mark else {}
    record |= {name: [mark.value, mark.scale] for name in MARKS if (mark := marks.get(name))}
    stated, says_cleared = backlogs_stated(resume)
    ever = max((said.count for said in stated if said.with_history), default=None)
    active = max((said.count for said in stated if not said.with_history), default=None)
    if active is None and (ever == 0 or (ever and says_cleared)):
        active = 0
    record |= {"backlogs": active, "all_backlogs": ever}
    return {fact: value for fact, value in record.items() if value is not None}


def branch_named(cell: str) -> str | None:
    """One spelling, however an office wrote it. One that is not known stays, but not "B.Tech"."""
    cell = _A_DEGREE.sub("", cell).strip(" -–:()") if _A_DEGREE.match(cell) else cell
    capitals = cell.upper()
    bare = capitals.replace(".", "")
    known = _label(branches_in(capitals) or branches_in(bare)) or _ONLY_AS_A_BRANCH.get(bare)
    return known or (capitals if len(cell) <= _LONGEST_INITIALS else cell.capitalize()) or None


def _label(names: list[str]) -> str | None:
    """ "Computer science (Data science)" for a specialisation."""
    return f"{names[0]} ({names[1]})" if len(names) > 1 else next(iter(names), None)


@lru_cache(maxsize=1024)
def parts_of(branch: str) -> frozenset[str]:
    return frozenset([branch, *branch.removesuffix(")").split(" (")])


def in_words(fact: str, value: Any) -> str:
    if fact not in MARKS:
        return str(value)
    mark, scale = value
    return f"{mark:g}%" if scale == 100 else f"{mark:g}/{scale:g}"


def conflicts(resume: Record, college: Record) -> dict[str, str]:
    """By fact. A resume that rounds a mark, or gives it on another scale, is no conflict."""
    return {
        fact: f"{FACTS[fact]}: the resume says {in_words(fact, resume[fact])}, "
        f"and the college {in_words(fact, held)}."
        for fact, held in college.items()
        if resume.get(fact, held) != held and _differ(fact, resume[fact], held)
    }


def _differ(fact: str, own: Any, held: Any) -> bool:
    if fact in MARKS:
        return bool(own[1] == held[1] and abs(own[0] - held[0]) > held[1] / 199)
    return fact != "branch" or parts_of(own).isdisjoint(parts_of(held))
