"""Whether the entry that a correction started from is still the one in the resume."""

from copy import deepcopy
from typing import get_args

from stepwell._saves import refuse_if_stale, version_of
from stepwell.career.reading._entries import Json, ResumePart, entries_of, find_entry
from stepwell.career.reading.corrections import ResumeCorrection


def entry_versions(resume: Json) -> dict[str, list[str]]:
    # `entries_of` adds the parts that are missing.
    resume = deepcopy(resume)
    return {part: list(map(version_of, _entries(resume, part))) for part in get_args(ResumePart)}


def is_already_made(resume: Json, correction: ResumeCorrection, version: str | None) -> bool:
    """True for a save that is sent again. Raises StaleSave if its entry has changed otherwise."""
    part, before, after = correction.part, correction.before, correction.after
    if version is None or before is None:
        return False
    entries = _entries(deepcopy(resume), part)
    if version in map(version_of, entries):
        return False
    if part == "basics":
        stored: Json | None = entries[0]
        after = _without_profiles(after or {})
    else:
        stored = find_entry(entries, part, [before, after or before], "edit")
    refuse_if_stale(version, stored, after, "This entry")
    return True


def _entries(resume: Json, part: ResumePart) -> list[Json]:
    entries = entries_of(resume, part)
    return list(map(_without_profiles, entries)) if part == "basics" else entries


def _without_profiles(basics: Json) -> Json:
    """They are entries of their own, though they are stored inside this one."""
    return {key: value for key, value in basics.items() if key != "profiles"}
