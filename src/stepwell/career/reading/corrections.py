"""A correction as it is sent and remembered: an entry before and after the student's edit."""

import re

from stepwell._saves import Versioned
from stepwell.career.reading._changes import changes_between
from stepwell.career.reading._entries import Json, ResumePart, entries_of, identity, title_of
from stepwell.career.reading._merge import IN_FORCE, Save, merge
from stepwell.documents.json_resume import storable
from stepwell.documents.resume.model import Resume
from stepwell.errors import BadInput
from stepwell.text._blanks import is_blank

_FIELD_NAMES = {
    "dateText": "dates in words",
    "highlights": "bullets",
    "keywords": "skills",
    "label": "headline",
    "score": "CGPA or percentage",
    "studyType": "degree",
    "area": "subject",
    "url": "web address",
}
_NAMES_IN_A_PART = {
    ("work", "name"): "employer",
    ("work", "position"): "job title",
    ("education", "institution"): "school",
}
_PLACES = {"basics": "the resume", "sections": "the resume", "work": "experience"}
_NEED_NO_TITLE = ("skills", "profiles")
_FAULT = re.compile(r"\.(\w+)(?:\[\d+\])? (must .*)")


def field_in_words(field: str, part: str = "") -> str:
    """As the form labels it."""
    if named := _NAMES_IN_A_PART.get((part, field)):
        return named
    return _FIELD_NAMES.get(field) or "".join(f" {c.lower()}" if c.isupper() else c for c in field)


class ResumeCorrection(Versioned):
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

    def as_save(self, save_id: str) -> Save:
        is_removal = self.after is None and self.part != "basics"
        changes = [] if is_removal else changes_between(self.before or {}, self.after or {})
        return Save(id=save_id, changes=changes, **self.model_dump())

    def describe(self) -> str:
        title = title_of(self.part, self.after or self.before or {}) or "an entry"
        where = _PLACES.get(self.part, self.part)
        if self.part == "skills" and (changed := self._changed_skills()):
            return changed
        if self.before is None:
            return f"Added {title} to {where}"
        if self.after is None:
            return f"Removed {title} from {where}"
        fields = [k for k in self.before | self.after if self.before.get(k) != self.after.get(k)]
        names = ", ".join(field_in_words(field, self.part) for field in fields)
        return f"Corrected {names}" + ("" if self.part == "basics" else f" in {where}: {title}")

    def _changed_skills(self) -> str:
        old, new = ((entry or {}).get("keywords", []) for entry in (self.before, self.after))
        changes = {
            "added": [str(skill) for skill in new if skill not in old],
            "removed": [str(skill) for skill in old if skill not in new],
        }
        said = "; ".join(f"{verb} {', '.join(names)}" for verb, names in changes.items() if names)
        return said and f"Skills: {said}"


def refuse_untitled(correction: ResumeCorrection) -> None:
    """An entry that was read with no title may stay so, but none is made or left without one."""
    part, before, after = correction.part, correction.before, correction.after
    if after is None or part in _NEED_NO_TITLE or not is_blank("".join(identity(part, after))):
        return
    if before is None or not is_blank("".join(identity(part, before))):
        raise BadInput("The name or title cannot be empty.")


def corrected(resume: Json, corrections: list[ResumeCorrection]) -> tuple[Json, list[bool]]:
    """The corrected resume, and whether each correction found anything to apply to."""
    saves = [correction.as_save(str(number)) for number, correction in enumerate(corrections)]
    result, outcomes = merge(resume, saves)
    lapsed = {each.save.id for each in outcomes} - {
        each.save.id for each in outcomes if each.standing in IN_FORCE
    }
    return result, [save.id not in lapsed for save in saves]


def _valid(part: ResumePart, entry: Json | None) -> Json:
    holder: Json = {}
    if part == "basics":
        holder["basics"] = storable(entry)
    else:
        entries_of(holder, part).append(storable(entry or {}))
    try:
        return next(iter(entries_of(Resume.from_json(holder).to_json(), part)), {})
    except BadInput as error:
        if not (fault := _FAULT.search(str(error))):
            raise
        # The student filled in a form, and wrote no JSON Resume.
        field, words = fault[1], field_in_words(fault[1])
        key = "" if words == field else f" ({field})"
        raise BadInput(f"The {words}{key} {fault[2]}") from None
