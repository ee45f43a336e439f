"""A save names the version that it started from, so that it overwrites nothing unseen.

A version is a digest of the stored copy. It needs no column, and holds after an export and import.
"""

import hashlib
import json

from pydantic import BaseModel, Field
from pydantic_core import to_jsonable_python

from stepwell import limits
from stepwell.errors import StaleSave

# For a page that goes on editing after a save whose reply has no body.
VERSION_HEADER = "Stepwell-Version"


class Versioned(BaseModel):
    """The body of a save. Its version is about the request, and so is never stored or given out."""

    version: str | None = Field(
        None,
        max_length=limits.SHORT_TEXT_CHARS,
        exclude_if=lambda _: True,  # `exclude` would split each model in two in the API's document.
        description="The one that the edit started from. With none, the save always wins.",
    )


def version_of(copy: object) -> str:
    text = json.dumps(to_jsonable_python(copy), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def refuse_if_stale(version: str | None, stored: object, wanted: object, what: str) -> None:
    """Call it under the student's lock. `wanted` is the copy that the save would leave.

    A save that changes nothing is never stale, so one whose reply was lost can be sent again.
    """
    if version is None:
        return
    present = version_of(stored)
    if present not in (version, version_of(wanted)):
        raise StaleSave(
            f"{what} changed in another tab or on another device, so nothing was overwritten. "
            "Compare the two copies, and choose.",
            stored=to_jsonable_python(stored),
            version=present,
        )
