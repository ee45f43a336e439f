"""A mark on the resume, and the ways to mend it."""

import hashlib
import re
from collections.abc import Iterable
from typing import Literal, Self

from pydantic import BaseModel, Field, computed_field

from stepwell.text._words import key_of

Weight = Literal["high", "medium", "low"]
# Among findings of one weight, the earlier kind matters more.
Kind = Literal[
    "contact", "missing_section", "dates", "personal_details", "weak_bullet", "spelling",
    "buried_skill", "left_out", "objective", "declaration", "photo", "self_rating", "length",
    "parsing", "unbacked_skill", "order", "school", "hobbies", "references",
]  # fmt: skip

# Without one of its values, such an entry means nothing.
_SMALL_ENTRIES = ("profiles", "awards", "interests", "references")


def digest(*parts: str) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


class Spot(BaseModel):
    """One value of a JSON Resume, by its words, so that it is found again in a later version."""

    part: str
    entry: str = Field("", description="The title of the entry that holds it.")
    text: str = ""


class Edit(BaseModel):
    """`reword` to nothing takes a value out. `drop` takes out the entry that holds it.

    `drop_copy` takes a value out only while the resume has it twice.
    """

    does: Literal["reword", "drop", "drop_copy", "add_skill", "newest_first"] = "reword"
    at: Spot
    new: str = ""


class Fix(BaseModel):
    """One with nothing to do is made by printing the resume in Stepwell's own layout."""

    label: str
    before: str = ""
    after: str = ""
    edits: list[Edit] = []
    accepts: str = Field("", description="The id of a version's change that it accepts.")
    fits_page: bool = False
    for_target: bool = Field(False, description="It suits this posting, and perhaps no other.")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def id(self) -> str:
        edits = (edit.model_dump_json() for edit in self.edits)
        return f"fix-{digest(self.label, self.accepts, *edits)}"


def rewording(label: str, changes: Iterable[tuple[Spot, str]]) -> Fix:
    edits = [Edit(at=spot, new=new) for spot, new in changes if new != spot.text]
    return Fix(
        label=label,
        before="\n".join(filter(None, (edit.at.text for edit in edits))),
        after="\n".join(filter(None, (edit.new for edit in edits))),
        edits=edits,
    )


def removal(label: str, spots: Iterable[Spot]) -> Fix:
    fix = rewording(label, ((spot, "") for spot in spots))
    for edit in fix.edits:
        edit.does = "drop" if edit.at.part in _SMALL_ENTRIES else "reword"
    return fix


class Mark(BaseModel):
    text: str
    start: int | None = Field(description="In the file's text. Null for words typed since.")
    was: str = Field("", description="What the file has there, if a fix has changed it since.")

    @classmethod
    def of(cls, found: re.Match[str], group: int = 0) -> Self:
        return cls(text=found[group], start=found.start(group))


class Finding(BaseModel):
    kind: Kind
    weight: Weight
    title: str
    advice: str = Field(description="Why it costs the student, and what to do.")
    where: str = ""
    marks: list[Mark] = Field([], description="Empty for something absent, or the whole file.")
    faults: list[str] = Field([], description="What is wrong, where a kind covers several things.")
    fixes: list[Fix] = []
    bullet: Spot | None = Field(None, description="Set where the student can reword it.")
    needs_correction: bool = Field(False, description="Only the student knows the right value.")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def quote(self) -> str | None:
        return self.marks[0].text if self.marks else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def id(self) -> str:
        return digest(*self.digests)

    @property
    def is_of_the_layout(self) -> bool:
        """Stepwell's own print of the resume does not have it."""
        return bool(self.fixes) and not any(x.edits or x.accepts for x in self.fixes)

    @property
    def digests(self) -> list[str]:
        """A dismissal keeps these. They hold no words, and outlast a change to any one mark."""
        subjects = [key_of(mark.text) for mark in self.marks] or self.faults or [self.title]
        faults = "" if self.bullet or not self.marks else " ".join(self.faults)
        return [digest(self.kind, faults, subject) for subject in subjects]
