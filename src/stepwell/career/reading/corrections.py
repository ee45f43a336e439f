"""A correction finds its entry by content and changes only what the student changed.

So it still applies when a new upload has moved that entry, or reworded the rest of it.
"""

from copy import deepcopy
from typing import Any, Literal

from pydantic import BaseModel

from stepwell.documents.json_resume import storable
from stepwell.documents.resume.model import Resume

Json = dict[str, Any]
ResumePart = Literal[
    "basics", "profiles", "work", "volunteer", "education", "projects", "skills", "certificates",
    "awards", "publications", "languages", "interests", "references", "sections",
]  # fmt: skip

_IDENTITY: dict[ResumePart, tuple[str, ...]] = {
    "profiles": ("network",),
    "work": ("position", "name"),
    "volunteer": ("position", "organization"),
    "education": ("studyType", "institution"),
    "awards": ("title",),
    "languages": ("language",),
    "sections": ("title",),
}
_ENOUGH_ALIKE = 0.6


class ResumeCorrection(BaseModel):
    """With no `before` it adds an entry, and with no `after` it removes one."""

    part: ResumePart
    before: Json | None = None
    after: Json | None = None

    def checked(self) -> "ResumeCorrection":
        """With its entries as a valid JSON Resume holds them. Raises BadInput, naming the field."""
        before, after = _valid(self.part, self.before), _valid(self.part, self.after)
        if self.part == "basics":
            return ResumeCorrection(part=self.part, before=before, after=after)
        return ResumeCorrection(part=self.part, before=before or None, after=after or None)

    def describe(self) -> str:
        entry = self.after or self.before or {}
        title = ", ".join(filter(None, _identity(self.part, entry))) or "an entry"
        where = "the resume" if self.part in ("basics", "sections") else self.part
        if self.part == "skills" and (changed := self._changed_skills()):
            return changed
        if self.before is None:
            return f"Added {title} to {where}"
        if self.after is None:
            return f"Removed {title} from {where}"
        fields = [k for k in self.before | self.after if self.before.get(k) != self.after.get(k)]
        names = ", ".join("".join(f" {c.lower()}" if c.isupper() else c for c in k) for k in fields)
        return f"Corrected {names}" + ("" if self.part == "basics" else f" in {where}: {title}")

    def _changed_skills(self) -> str:
        old, new = ((entry or {}).get("keywords", []) for entry in (self.before, self.after))
        changes = {
            "added": [str(skill) for skill in new if skill not in old],
            "removed": [str(skill) for skill in old if skill not in new],
        }
        said = "; ".join(f"{verb} {', '.join(names)}" for verb, names in changes.items() if names)
        return said and f"Skills: {said}"


def corrected(resume: Json, corrections: list[ResumeCorrection]) -> tuple[Json, list[bool]]:
    """The corrected resume, and whether each correction found anything to apply to."""
    result = deepcopy(resume)
    return result, [_apply(result, correction) for correction in corrections]


def _entries(resume: Json, part: ResumePart) -> list[Json]:
    if part == "basics":
        return [resume.setdefault("basics", {})]
    holder = resume.setdefault("basics", {}) if part == "profiles" else resume
    entries: list[Json] = holder.setdefault(part, [])
    return entries


def _valid(part: ResumePart, entry: Json | None) -> Json:
    holder: Json = {}
    if part == "basics":
        holder["basics"] = storable(entry)
    else:
        _entries(holder, part).append(storable(entry or {}))
    return next(iter(_entries(Resume.from_json(holder).to_json(), part)), {})


def _apply(resume: Json, correction: ResumeCorrection) -> bool:
    part, before, after = correction.part, correction.before, deepcopy(correction.after)
    entries = _entries(resume, part)
    if part == "basics":
        resume["basics"] = _merge(entries[0], before or {}, after or {})
        return True
    if after is None:
        found = _find(entries, part, before or {}, loosely=False)
        if found is not None:
            del entries[found]
        return found is not None
    found = None if before is None else _find(entries, part, before, loosely=True)
    if found is None:
        # The new upload may already say what the student wrote.
        found = _find(entries, part, after, loosely=False)
    if found is not None:
        entries[found] = _merge(entries[found], before or {}, after)
    elif before is None:
        entries.append(after)
    return found is not None or before is None


def _identity(part: ResumePart, entry: Json) -> list[str]:
    return [str(entry.get(field, "")) for field in _IDENTITY.get(part, ("name",))]


def _values(value: Any) -> set[str]:
    if isinstance(value, dict | list):
        return set().union(*map(_values, value.values() if isinstance(value, dict) else value))
    return {str(value).casefold()}


def _find(entries: list[Json], part: ResumePart, wanted: Json, *, loosely: bool) -> int | None:
    """`loosely` also accepts an entry under another title that says mostly the same."""
    name, values = str(_identity(part, wanted)).casefold(), _values(wanted)
    ranked = []
    for index, entry in enumerate(entries):
        own = _values(entry)
        alike = len(own & values) / max(len(own | values), 1)
        same_name = str(_identity(part, entry)).casefold() == name
        # Two summers in one job are two entries.
        starts = {str(x["startDate"])[:4] for x in (entry, wanted) if x.get("startDate")}
        named = same_name and any(_identity(part, wanted)) and len(starts) < 2
        if named or (same_name and part == "skills" and loosely):
            ranked.append((True, alike, -index))
        elif alike >= _ENOUGH_ALIKE and (loosely or (same_name and len(starts) < 2)):
            ranked.append((False, alike, -index))
    return -max(ranked)[2] if ranked else None


def _merge(current: Any, before: Any, after: Any) -> Any:
    if before == after:
        return current
    if current == before:
        return after
    if isinstance(current, dict) and all(isinstance(x, dict | None) for x in (before, after)):
        before, after = before or {}, after or {}
        keys = current | after
        merged = {key: _merge(current.get(key), before.get(key), after.get(key)) for key in keys}
        return {key: value for key, value in merged.items() if value is not None}
    if isinstance(current, list) and all(isinstance(x, list | None) for x in (before, after)):
        return _merge_lists(current, before or [], after or [])
    return after


def _merge_lists(current: list[Any], before: list[Any], after: list[Any]) -> list[Any]:
    def keys(items: list[Any]) -> set[str]:
        return {str(item).casefold() for item in items}

    removed = keys([item for item in before if item not in after])
    kept = [item for item in current if str(item).casefold() not in removed]
    present = keys(kept)
    added = [x for x in after if x not in before and str(x).casefold() not in present]
    at = next((i for i, item in enumerate(current) if str(item).casefold() in removed), len(kept))
    return kept[:at] + added + kept[at:]
