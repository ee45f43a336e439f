"""Each correction as the student sees it: what it changed, and whether it still does."""

import json
import re
from typing import Any

from pydantic import BaseModel, Field

from stepwell.career.reading._changes import Standing
from stepwell.career.reading._entries import title_of
from stepwell.career.reading._merge import IN_FORCE, Outcome
from stepwell.career.reading.corrections import ResumeCorrection, field_in_words

_ITEMS = {"highlights": "a bullet", "lines": "a line", "courses": "a course", "roles": "a role"}


class KeptCorrection(BaseModel):
    """One field, one item of a list, or one entry added or removed whole."""

    id: str
    description: str
    applies: bool = Field(description="The resume says what the student wrote.")
    standing: Standing = "applied"
    save_id: str = Field("", description="Undoing this id takes back all that was saved with it.")
    subject: str = Field("", description="What was corrected, such as “phone”.")
    was: str = Field("", description="The value that was corrected.")
    yours: str = ""
    newer: str = Field("", description="What a newer resume says, if that replaced yours.")


def kept_correction(outcome: Outcome) -> KeptCorrection:
    save, change = outcome.save, outcome.change
    kept = KeptCorrection(
        id=outcome.id,
        description=ResumeCorrection(**dict(save)).describe(),
        applies=outcome.standing in IN_FORCE,
        standing=outcome.standing,
        save_id=save.id,
    )
    if change is None:
        return kept
    verb, what = "Corrected", field_in_words(change.path[-1], save.part)
    if change.kind == "order":
        what = f"the order of {what}"
    elif change.kind == "item":
        what = _ITEMS.get(change.path[-1], "a skill" if what == "skills" else "an item")
        verb = "Added" if change.old is None else "Removed" if change.new is None else verb
    title = title_of(save.part, outcome.entry or save.after or {})
    kept.subject = what if save.part == "basics" else f"{what} in {title or save.part}"
    kept.description = f"{verb} {kept.subject}"
    kept.was, kept.yours = _in_words(change.old), _in_words(change.new)
    if outcome.standing == "replaced":
        kept.newer = _in_words(outcome.found)
    return kept


def _in_words(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(map(_in_words, value))
    if isinstance(value, str | None):
        return re.sub(r"^- ", "", value or "")
    return json.dumps(value, ensure_ascii=False)
