"""How a table that holds a secret or a proof is exported and imported.

Any other table only sets `importable` or `left_behind`.
"""

import base64
import json
import zlib
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeVar

from pydantic import BaseModel
from sqlalchemy.orm import Session

from stepwell import limits
from stepwell.db.base import StudentOwned
from stepwell.errors import BadInput
from stepwell.memory.event import E, Event
from stepwell.memory.queries import Row

# The field of an exported row that stands for its private columns.
PACKED = "packed"
Values = dict[str, Any]


@dataclass(frozen=True)
class PastEvent:
    id: str
    at: datetime
    event: Event


class Skipped(BaseModel):
    what: str
    why: str


@dataclass
class Arrival:
    """An export on its way in. Its rows fit their columns, and nothing more is known of them."""

    # For reading what this installation knows.
    session: Session
    now: datetime
    events: list[PastEvent]
    rows: defaultdict[type[StudentOwned], list[Values]] = field(
        default_factory=lambda: defaultdict(list)
    )
    skipped: list[Skipped] = field(default_factory=list)

    def of_kind(self, kind: type[E]) -> dict[str, E]:
        return {past.id: past.event for past in self.events if isinstance(past.event, kind)}

    def skip(self, what: str, why: str) -> None:
        self.skipped.append(Skipped(what=what, why=why))


Packer = Callable[[Row], object]
Check = TypeVar("Check", bound=Callable[[Arrival], None])

PACKERS: dict[type[StudentOwned], Packer[Any]] = {}
CHECKS: list[Callable[[Arrival], None]] = []


def packs(table: type[Row]) -> Callable[[Packer[Row]], Packer[Row]]:
    """Give what an import needs of a row's private columns."""

    def register(packer: Packer[Row]) -> Packer[Row]:
        PACKERS[table] = packer
        return packer

    return register


def checks_imports(check: Check) -> Check:
    """Drop or mend what must not be believed. To run after another check, import its module."""
    CHECKS.append(check)
    return check


def pack(value: object) -> str:
    """No secret, but reading an export then spoils no problem."""
    return base64.b64encode(zlib.compress(json.dumps(value).encode())).decode()


def unpack(packed: str) -> Any:
    try:
        text = zlib.decompressobj().decompress(base64.b64decode(packed), limits.JSON_BODY_BYTES)
        return json.loads(text)
    except (ValueError, zlib.error, RecursionError):
        raise BadInput("The file is damaged: a packed part cannot be opened.") from None
