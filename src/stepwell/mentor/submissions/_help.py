"""Help that needs no attempt: a first hint, and giving up. Both are read from the events."""

from sqlalchemy import bindparam

from stepwell.memory.event import E
from stepwell.memory.memory import Memory
from stepwell.memory.queries import own
from stepwell.memory.tables import StoredEvent
from stepwell.mentor.submissions.events import GaveUp, HintGiven, stored_as

_LATEST = (
    own(StoredEvent)
    .where(StoredEvent.problem == bindparam("problem"), StoredEvent.kind == bindparam("kind"))
    .order_by(StoredEvent.position.desc())
    .limit(1)
)


def gave_up(memory: Memory, problem_id: str) -> bool:
    return _latest(memory, GaveUp, problem_id) is not None


def opening_hint(memory: Memory, problem_id: str) -> HintGiven | None:
    """For a problem that has no attempt yet."""
    hint = _latest(memory, HintGiven, problem_id)
    return hint if hint and not hint.attempt_id else None


def _latest(memory: Memory, kind: type[E], problem_id: str) -> E | None:
    rows = memory.rows(_LATEST, problem=problem_id, kind=kind.__name__)
    return stored_as(kind, rows[0]) if rows else None
