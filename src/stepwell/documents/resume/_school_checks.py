"""Holds the schools that were read against what is true of any student, in any layout."""

import re

from stepwell.documents.resume._degrees import VAGUE, is_school, level_of
from stepwell.documents.resume._school_entry import SCHOOL_LEVELS, kind_of_school
from stepwell.documents.resume.model import Education
from stepwell.documents.resume.vocabulary import DEGREE

# Nobody has more schools than this, and looking no further back keeps the work linear.
_MOST = 8
_DEGREE_WORD = re.compile(r"^(?:bachelor|master|[bm])(?:['’]?s\b)?\W*(?:of )?")


def reconciled(entries: list[Education]) -> list[Education]:
    """Joins the entries that are parts of one."""
    kept: list[Education] = []
    for entry in entries:
        same = next((x for x in kept[-_MOST:] if _repeats(x, entry)), None)
        if same is None and kept and _completes(kept[-1], entry):
            same = kept[-1]
        if same is None:
            kept.append(entry)
        else:
            _absorb(same, entry)
    return kept


def _differ(first: Education, second: Education, *fields: str) -> bool:
    pairs = ((getattr(first, name), getattr(second, name)) for name in fields)
    return any(a and b and _key(a) not in _key(b) and _key(b) not in _key(a) for a, b in pairs)


def _key(text: str) -> str:
    return re.sub(r"\W", "", text.lower())


def _is_bare(entry: Education) -> bool:
    return not (entry.is_dated or entry.score)


def _repeats(first: Education, second: Education) -> bool:
    """A level is passed once. It may be named again, in a caption or among personal details."""
    if not (first.study_type and second.study_type) or (first.institution and second.institution):
        return False
    level = level_of(first.study_type)
    if level != level_of(second.study_type) or level in ("other", "school"):
        return False
    is_vague = any(VAGUE.match(x.study_type) for x in (first, second))
    is_alike = is_vague or level in SCHOOL_LEVELS or _initials(first) == _initials(second)
    # Students may hold several diplomas, told apart by their subjects alone.
    return is_alike and not _differ(
        first, second, "score", "end_date", *["area"] * (level not in SCHOOL_LEVELS)
    )


def _initials(entry: Education) -> str:
    """The same for "B.Tech" and "Bachelor of Technology"."""
    return _DEGREE_WORD.sub(lambda found: found[0][0], entry.study_type.lower())[:2]


def _completes(first: Education, second: Education) -> bool:
    """Whether two neighbours each hold what the other lacks."""
    if (first.score and second.score) or (first.is_dated and second.is_dated):
        return False
    if first.study_type and second.study_type:
        return False
    named, other = (first, second) if first.study_type else (second, first)
    if not (first.institution and second.institution):
        is_above_school = level_of(named.study_type) in ("bachelor", "master", "doctor")
        is_lower = re.search(r"(?i)school(?! of)|vidh?yalay", other.institution)
        return bool(
            named.study_type and not named.institution and not (is_above_school and is_lower)
        )
    kinds = {kind_of_school(x.institution) for x in (first, second)}
    is_junior = re.search(r"(?i)\b(?:junior|jr|inter|p\.?u)\b", other.institution)
    return (
        kinds == {"college", "university"}
        and bool(DEGREE.search(named.study_type))
        and (_is_bare(other) or _is_bare(named))
        and not (other.area or is_junior)
        and is_school(other.institution)
    )


def _absorb(entry: Education, part: Education) -> None:
    if entry.institution and part.institution and kind_of_school(part.institution) == "college":
        entry.institution, part.institution = part.institution, entry.institution
    if VAGUE.fullmatch(entry.study_type) and part.study_type:
        entry.study_type = part.study_type
    for name in Education.model_fields:
        own, other = getattr(entry, name), getattr(part, name)
        if isinstance(own, list):
            own += other
        elif not own:
            setattr(entry, name, other)
        elif name in ("institution", "area", "location") and _differ(entry, part, name):
            entry.highlights.append(other)
