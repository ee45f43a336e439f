"""The student's edits to a posting's title, company, link and deadline."""

from datetime import date
from typing import Any

from pydantic import BaseModel, Field, SerializerFunctionWrapHandler, model_serializer

from stepwell import limits
from stepwell._saves import Versioned, refuse_if_stale, version_of
from stepwell.career.gaps._safe_text import Line, Link, web_link
from stepwell.errors import BadInput
from stepwell.memory.event import Event, Stamp
from stepwell.memory.memory import Memory
from stepwell.text._wording import role_in_words

_EARLIEST_YEAR = 2000
_IN_WORDS = {"url": "link", "says_closed": "status"}


class DetailsChange(Versioned):
    """Only the fields that are sent change. Null, or an empty text, clears one."""

    title: str | None = Field(None, max_length=limits.SHORT_TEXT_CHARS)
    company: str | None = Field(None, max_length=limits.SHORT_TEXT_CHARS)
    url: str | None = Field(None, max_length=limits.LINK_CHARS)
    deadline: date | None = None
    says_closed: bool | None = Field(None, description="It is closed, whatever its deadline.")


class Details(BaseModel):
    """A field that is left out differs from one that is cleared, so only those set are stored."""

    title: Line | None = None
    company: Line | None = None
    url: Link = None
    deadline: date | None = None
    says_closed: bool = False

    @model_serializer(mode="wrap")
    def _those_set(self, serialise: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {key: each for key, each in serialise(self).items() if key in self.model_fields_set}


class PostingEdited(Event):
    posting_id: str
    role: Line
    before: Details
    after: Details

    def sentence(self) -> str:
        changes = (f"{_IN_WORDS.get(key, key)}: {said}" for key, said in self._new_values().items())
        return f"Edited {self.role} ({'; '.join(changes)})."

    def _new_values(self) -> dict[str, str]:
        said = {key: str(value or "none") for key, value in self.after.model_dump().items()}
        if "says_closed" in said:
            said["says_closed"] = "closed" if self.after.says_closed else "open"
        return said

    def project(self, memory: Memory, stamp: Stamp) -> None:
        memory.profile.edit_posting(self.posting_id, self.after.model_dump(mode="json"))


def details_version(details: Details) -> str:
    return version_of(_copy_of(details))


def _copy_of(details: Details) -> dict[str, Any]:
    return {key: value or None for key, value in details} | {"says_closed": details.says_closed}


def edit_details(memory: Memory, posting_id: str, held: Details, change: DetailsChange) -> None:
    """`held` is what the student sees now."""
    if (change.url or "").strip() and web_link(change.url) is None:
        raise BadInput("The link must be a web address that starts with http:// or https://.")
    if change.deadline and change.deadline.year < _EARLIEST_YEAR:
        raise BadInput("Give the deadline's year in full, such as 2027.")
    sent = change.model_dump(exclude_unset=True)
    if "says_closed" in sent:
        sent["says_closed"] = bool(change.says_closed)
    wanted = Details.model_validate(sent).model_dump()
    after = _copy_of(held.model_copy(update=wanted))
    refuse_if_stale(change.version, _copy_of(held), after, "This posting's details")
    before = {key: getattr(held, key) for key in wanted}
    if changed := [key for key in wanted if (wanted[key] or None) != (before[key] or None)]:
        memory.record(
            PostingEdited(
                posting_id=posting_id,
                role=role_in_words(held.title, held.company) or "a posting",
                before=Details.model_validate({key: before[key] for key in changed}),
                after=Details.model_validate({key: wanted[key] for key in changed}),
            )
        )
