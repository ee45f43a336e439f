"""Forgetting an edit to a posting's name takes that name out of the items that repeat it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from stepwell.career.gaps._details import PostingEdited
from stepwell.career.gaps._disputes import ReadingDisputed
from stepwell.career.jobs._forgetting import TRACKING
from stepwell.career.resume.events import ResumeEvolved
from stepwell.career.resume.tables import ResumeVersion
from stepwell.memory._losses import Item, Loss, goes_with, items_of_kind
from stepwell.memory.event import Event
from stepwell.memory.events import TargetRemoved
from stepwell.memory.memory import Memory

_DETAILS = ("title", "company", "url")
_NAMING_FIELDS = {*_DETAILS, "role", "target_title", "before"}


@goes_with(PostingEdited)
def _with_edit(memory: Memory, edit: Item[PostingEdited]) -> Iterator[Loss]:
    before, after = edit.event.before, edit.event.after
    names = {new: getattr(before, key) or "" for key in _DETAILS if (new := getattr(after, key))}
    if names:
        yield Loss(
            "Later items about this posting go back to what it said before.",
            mend=partial(_rename, memory, edit, names),
        )


def _rename(memory: Memory, edit: Item[PostingEdited], names: dict[str, str]) -> None:
    posting_id = edit.event.posting_id
    versions = memory.session.scalars(memory.select(ResumeVersion).filter_by(target_id=posting_id))
    kinds: list[type[Event]] = [ReadingDisputed, TargetRemoved]
    about: list[Item[Any]] = [
        *items_of_kind(memory, PostingEdited, posting_id=posting_id),
        *items_of_kind(memory, *kinds, target_id=posting_id),
        *items_of_kind(memory, *TRACKING, listing_id=posting_id),
    ]
    for version in versions.all():
        about += items_of_kind(memory, ResumeEvolved, version_id=version.id)
        if version.created_at >= edit.at:
            version.target_title = _renamed(version.target_title, names)
    for item in about:
        if item.position > edit.position:
            data = item.event.model_dump(mode="json")
            renamed = data | {key: _renamed(data[key], names) for key in _NAMING_FIELDS & set(data)}
            if renamed != data:
                memory.replace(item.id, type(item.event).model_validate(renamed))


def _renamed(value: Any, names: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _renamed(each, names) for key, each in value.items()}
    for new, old in names.items():
        if isinstance(value, str) and new in value:
            value = value.replace(new, old).removesuffix(" at ")
    return value
