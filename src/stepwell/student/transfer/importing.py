"""Stores a file's histories in one transaction, so that a damaged file changes nothing."""

import itertools
from collections.abc import Sequence

from pydantic import BaseModel
from sqlalchemy import exc, insert, select
from sqlalchemy.orm import Session

from stepwell import limits
from stepwell.accounts.passwords import generate_password, hash_password
from stepwell.accounts.students import create_student, find_student, username_key
from stepwell.accounts.tables import Student
from stepwell.errors import BadInput, NotFound, StepwellError
from stepwell.features.services import Services
from stepwell.memory.memory import Memory
from stepwell.memory.tables import EventUse, StoredEvent
from stepwell.student.transfer.history import History, PastRow, digest
from stepwell.student.transfer.reading import read_histories
from stepwell.student.transfer.tables import ImportedHistory


class ImportedStudent(BaseModel):
    username: str
    name: str | None
    password: str | None = None
    added: int


def import_file(
    services: Services, data: bytes, into: str | None = None
) -> tuple[list[ImportedStudent], int]:
    """The students, and how many strings belonged to nobody."""
    file = read_histories(data, services.now())
    if into and len(file.histories) > 1:
        raise BadInput(f"--into takes a file with one student; this has {len(file.histories)}.")
    with services.database.read() as session:
        new = [h.origin for h in file.histories if _account_for(session, h, into) is None]
    # Hashing is slow, so it happens before the write lock is taken.
    passwords = {origin: _new_password() for origin in new}
    try:
        with services.database.write() as session:
            imported = [
                _import(services, session, history, into, passwords.get(history.origin))
                for history in file.histories
            ]
    except (StepwellError, exc.OperationalError):
        raise
    except Exception as error:
        # Each event fits its own class, but a projection or a key found that they do not agree.
        fault = type(error).__name__
        raise BadInput(f"The file is damaged: its parts do not fit together ({fault}).") from error
    return imported, file.skipped


def _new_password() -> tuple[str, str]:
    password = generate_password()
    return password, hash_password(password)


def _account_for(session: Session, history: History, into: str | None) -> Student | None:
    """Never found by the file's username: two students may well have the same one."""
    if into:
        if student := find_student(session, into):
            return student
        raise NotFound(f"There is no account named {into}.")
    if history.student_id and (student := session.get(Student, history.student_id)):
        return student
    took_it = select(Student).join(ImportedHistory).where(ImportedHistory.origin == history.origin)
    return session.scalar(took_it.order_by(Student.created_at).limit(1))


def _import(
    services: Services,
    session: Session,
    history: History,
    into: str | None,
    login: tuple[str, str] | None,
) -> ImportedStudent:
    password = None
    if student := _account_for(session, history, into):
        session.refresh(student, with_for_update={"key_share": True})
    else:
        password, password_hash = login or _new_password()
        username = _free_username(session, history.username)
        student = create_student(session, username, password_hash, services.now())
    memory = Memory(session, student.id, services.now())
    # An export that comes home has nothing to add, unless someone has edited it.
    added = 0 if student.id == history.student_id and not into else _add(memory, history)
    return ImportedStudent(
        username=student.username, name=memory.profile.name, password=password, added=added
    )


def _free_username(session: Session, wanted: str) -> str:
    stem = "".join(filter(str.isprintable, wanted)).strip()
    stem = stem if username_key(stem) else "student"
    endings = itertools.chain([""], (f"_{number}" for number in itertools.count(2)))
    names = (stem[: limits.USERNAME_CHARS - len(ending)] + ending for ending in endings)
    return next(name for name in names if find_student(session, name) is None)


def _add(memory: Memory, history: History) -> int:
    record = memory.get(ImportedHistory, history.origin)
    given = set(record.given if record else ())
    held = set(
        memory.session.scalars(select(StoredEvent.id).filter_by(student_id=memory.student_id))
    )
    events = [past for past in history.events if past.id not in given and past.id not in held]
    for past in events:
        memory.record(past.event, at=past.at, event_id=past.id)
    rows = {_row_digest(row): row for row in history.rows}
    for key, row in rows.items():
        if key not in given:
            _add_row(memory, row)
    if held and events:
        _replay_by_time(memory)
    given |= {past.id for past in history.events} | rows.keys()
    memory.session.merge(
        ImportedHistory(student_id=memory.student_id, origin=history.origin, given=sorted(given))
    )
    return len(events)


def _key_of(row: PastRow) -> Sequence[object]:
    return [row.values.get(column.name) for column in row.table.__table__.primary_key][1:]


def _row_digest(row: PastRow) -> str:
    return digest(row.table.__tablename__, _key_of(row))


def _add_row(memory: Memory, row: PastRow) -> None:
    """What the student already has here wins over the file."""
    if row.table is EventUse and memory.get(StoredEvent, row.values["event_id"]) is None:
        return
    if memory.get(row.table, *_key_of(row)) is None:
        table = row.table.metadata.tables[row.table.__tablename__]
        memory.session.execute(insert(table), row.values | {"student_id": memory.student_id})


def _replay_by_time(memory: Memory) -> None:
    """Two histories interleave, so that an old resume in the file does not replace a newer one."""
    events = memory.session.scalars(memory.select(StoredEvent).order_by(StoredEvent.position)).all()
    places = [event.position for event in events]
    for place, event in zip(places, sorted(events, key=lambda event: event.at), strict=True):
        event.position = place
    memory.rebuild()
