"""One student's history from any file, checked and ready to store."""

import hashlib
from dataclasses import dataclass, field
from typing import Any

from stepwell.db.base import StudentOwned
from stepwell.memory._moving import PastEvent, Skipped


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class PastRow:
    table: type[StudentOwned]
    values: dict[str, Any]


@dataclass(frozen=True)
class History:
    # The same for every file that tells of this student.
    origin: str
    username: str
    events: list[PastEvent]
    rows: list[PastRow] = field(default_factory=list)
    # The id that the student had where the file was exported.
    student_id: str | None = None
    left_out: list[Skipped] = field(default_factory=list)


@dataclass(frozen=True)
class HistoryFile:
    histories: list[History]
    # Strings in a prototype's file that belong to nobody.
    skipped: int = 0
