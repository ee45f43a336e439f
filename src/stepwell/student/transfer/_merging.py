"""Adds a history to a memory."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import insert, select
from sqlalchemy.orm import Session

from stepwell.db.base import StudentOwned, tables_of
from stepwell.memory._moving import CHECKS, Arrival
from stepwell.memory.memory import Memory
from stepwell.memory.tables import EventUse, StoredEvent
from stepwell.student.transfer.history import History, PastRow, digest
from stepwell.student.transfer.tables import ImportedHistory


class Imported(BaseModel):
    what: str
    count: int


def admitted(history: History, session: Session, now: datetime) -> History:
    """As much of it as each feature believes."""
    events = [replace(past, event=past.event.model_copy()) for past in history.events]
    arrival = Arrival(session, now, events, skipped=list(history.left_out))
    for row in history.rows:
        arrival.rows[row.table].append(dict(row.values))
    for check in CHECKS:
        check(arrival)
    rows = [PastRow(t, values) for t in tables_of(StudentOwned) for values in arrival.rows[t]]
    return replace(history, events=arrival.events, rows=rows, left_out=arrival.skipped)


def merge(memory: Memory, history: History, *, afresh: bool = False) -> Counter[type[StudentOwned]]:
    """How many rows each table gained. `afresh` also adds what an earlier import gave."""
    record = memory.get(ImportedHistory, history.origin)
    given = set(record.given if record and not afresh else ())
    held = set(
        memory.session.scalars(select(StoredEvent.id).filter_by(student_id=memory.student_id))
    )
    events = [past for past in history.events if past.id not in given and past.id not in held]
    for past in events:
        memory.record(past.event, at=past.at, event_id=past.id)
    rows = {_row_digest(row): row for row in history.rows}
    added = Counter(
        row.table for key, row in rows.items() if key not in given and _add(memory, row)
    )
    if held and events:
        _replay_by_time(memory)
    given |= {past.id for past in history.events} | rows.keys()
    memory.session.merge(
        ImportedHistory(student_id=memory.student_id, origin=history.origin, given=sorted(given))
    )
    return Counter[type[StudentOwned]]({StoredEvent: len(events)}) + added


def in_words(added: Counter[type[StudentOwned]]) -> list[Imported]:
    return [Imported(what=table.called, count=count) for table, count in added.items()]


def _key_of(row: PastRow) -> Sequence[object]:
    return [row.values.get(column.name) for column in row.table.__table__.primary_key][1:]


def _row_digest(row: PastRow) -> str:
    return digest(row.table.__tablename__, _key_of(row))


def _add(memory: Memory, row: PastRow) -> bool:
    """What the student already has here wins over the file."""
    if row.table is EventUse and memory.get(StoredEvent, row.values["event_id"]) is None:
        return False
    if memory.get(row.table, *_key_of(row)):
        return False
    table = row.table.metadata.tables[row.table.__tablename__]
    memory.session.execute(insert(table), row.values | {"student_id": memory.student_id})
    return True


def _replay_by_time(memory: Memory) -> None:
    """Two histories interleave, so that an old resume in the file does not replace a newer one."""
    events = memory.session.scalars(memory.select(StoredEvent).order_by(StoredEvent.position)).all()
    places = [event.position for event in events]
    for place, event in zip(places, sorted(events, key=lambda event: event.at), strict=True):
        event.position = place
    memory.rebuild()
