"""A resume's entries, and finding one again in another reading."""

from collections.abc import Collection, Sequence
from typing import Any, Literal

from stepwell.career.reading._likeness import (
    nearest_line,
    numbered_apart,
    same_name,
    same_spelling,
    words_of,
)

Json = dict[str, Any]
ResumePart = Literal[
    "basics", "profiles", "work", "volunteer", "education", "projects", "skills", "certificates",
    "awards", "publications", "languages", "interests", "references", "sections",
]  # fmt: skip
Purpose = Literal["edit", "add", "remove"]

_IDENTITY: dict[ResumePart, tuple[str, ...]] = {
    "profiles": ("network",),
    "work": ("position", "name"),
    "volunteer": ("position", "organization"),
    "education": ("studyType", "institution"),
    "awards": ("title",),
    "languages": ("language",),
    "sections": ("title",),
}
# These are only headings over lists, so what they hold says more than their names.
_LISTS = ("skills", "sections")
_ENOUGH_ALIKE = 0.6


def entries_of(resume: Json, part: ResumePart) -> list[Json]:
    if part == "basics":
        return [resume.setdefault("basics", {})]
    holder = resume.setdefault("basics", {}) if part == "profiles" else resume
    entries: list[Json] = holder.setdefault(part, [])
    return entries


def identity(part: ResumePart, entry: Json) -> list[str]:
    return [str(entry.get(field, "")) for field in _IDENTITY.get(part, ("name",))]


def title_of(part: ResumePart, entry: Json) -> str:
    return ", ".join(filter(None, identity(part, entry)))


def key_of(part: ResumePart, entry: Json) -> str:
    return "|".join([*identity(part, entry), str(entry.get("startDate", ""))]).casefold()


def find_entry(
    entries: Sequence[Json],
    part: ResumePart,
    versions: Sequence[Json],
    purpose: Purpose,
    others: Collection[str] = (),
) -> Json | None:
    """The entry most like any of `versions`. `others` are the keys of those known not to be it."""
    ranked = []
    for index, entry in enumerate(entries):
        key = key_of(part, entry)
        for wanted in versions:
            is_exact = key == key_of(part, wanted)
            if key in others and not is_exact:
                continue
            shared = _shared(entry, wanted)
            is_named = _is_named(part, entry, wanted, purpose)
            if purpose == "remove":
                fits = (is_named and part not in _LISTS) or (is_exact and shared >= _ENOUGH_ALIKE)
            elif purpose == "add":
                fits = is_named or (_same_lines(entry, wanted) and not _years_apart(entry, wanted))
            else:
                is_list = is_exact and part == "skills"
                fits = is_named or is_list or shared >= _ENOUGH_ALIKE or _same_lines(entry, wanted)
            if fits:
                ranked.append((entry == wanted, is_exact, is_named, shared, -index))
    return entries[-max(ranked)[-1]] if ranked else None


def _is_named(part: ResumePart, entry: Json, wanted: Json, purpose: Purpose) -> bool:
    ours, theirs = identity(part, entry), identity(part, wanted)
    # Two summers in one job are two entries.
    if not (any(ours) and any(theirs)) or _years_apart(entry, wanted):
        return False
    if all(map(same_spelling, ours, theirs)):
        return True
    if len(ours) == 1:
        return purpose != "remove" and same_name(ours[0], theirs[0], fewest_words=2)
    (title, place), (other_title, other_place) = ours, theirs
    same_place = bool(place and other_place) and same_name(place, other_place)
    if purpose == "remove":
        return same_place and same_spelling(title, other_title)
    starts = _dates(entry, wanted, "startDate")
    dates = starts or _dates(entry, wanted, "endDate")
    same_time = bool(dates) and _agree(dates)
    same_title = bool(title and other_title) and same_name(title, other_title)
    if not same_place:
        return same_title and not (place and other_place) and (same_time or not dates)
    if same_title or same_time:
        return not numbered_apart(title, other_title)
    # "SDE Intern" and "Software Intern" are one role, unless their dates say otherwise.
    is_akin = part != "education" and not set(words_of(title)).isdisjoint(words_of(other_title))
    return not dates and (is_akin or not (title and other_title))


def _dates(entry: Json, wanted: Json, field: str) -> list[str]:
    """Both entries' dates, or none if either has none."""
    dates = [str(each.get(field, "")) for each in (entry, wanted)]
    return dates if all(dates) else []


def _agree(dates: list[str]) -> bool:
    return max(dates, key=len).startswith(min(dates, key=len))


def _years_apart(entry: Json, wanted: Json) -> bool:
    return len({date[:4] for date in _dates(entry, wanted, "startDate")}) > 1


def _values(value: Any) -> set[str]:
    if isinstance(value, dict | list):
        return set().union(*map(_values, value.values() if isinstance(value, dict) else value))
    return {str(value).casefold()}


def _shared(entry: Json, wanted: Json) -> float:
    ours, theirs = _values(entry), _values(wanted)
    return len(ours & theirs) / max(len(ours | theirs), 1)


def _same_lines(entry: Json, wanted: Json) -> bool:
    """Under whatever title, most of the wanted entry's bullets are in this one."""
    ours, theirs = (
        [line for line in each.get("highlights") or each.get("lines") or [] if " " in str(line)]
        for each in (entry, wanted)
    )
    return sum(nearest_line(line, ours) is not None for line in theirs) > len(theirs) / 2
