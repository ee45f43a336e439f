"""Tries a change on a copy of one student's rows, so that only its outcome needs the lock."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, TypeVar

import sqlalchemy as sql
from sqlalchemy.orm import Session

from stepwell.accounts.tables import Student
from stepwell.db.base import Base, StudentOwned, tables_of
from stepwell.db.database import Database
from stepwell.memory.memory import Memory
from stepwell.memory.tables import StoredEvent

Result = TypeVar("Result")
Values = dict[str, Any]
Rows = dict[tuple[Any, ...], Values]

# It stands in for a student who has no account yet.
_NOBODY = "rehearsal"


class Outdated(Exception):
    """The student's history changed after it was copied."""


@dataclass(frozen=True)
class _Difference:
    table: sql.Table
    removed: list[Values]
    added: list[Values]
    # The key and the new values, by the columns that changed.
    changed: dict[tuple[str, ...], list[Values]]


@dataclass(frozen=True)
class Rehearsal(Generic[Result]):
    result: Result
    _copied_at: tuple[int, int]
    _events_written: int
    _recorded: list[str]
    _erased: list[str]
    _differences: list[_Difference]

    def perform(self, database: Database, memory: Memory) -> None:
        """Make the same change in a write transaction."""
        session, owner = memory.session, {"student_id": memory.student_id}
        if _revision(session, memory.student_id) != self._copied_at:
            raise Outdated
        for each in reversed(self._differences):
            if each.removed:
                removal = sql.delete(each.table).where(*_by_key(each.table, memory.student_id))
                session.execute(removal, each.removed)
        for each in self._differences:
            target = _with_json_as_text(each.table)
            for rows in each.changed.values():
                change = sql.update(target).where(*_by_key(each.table, memory.student_id, target))
                session.execute(change, rows)
            if each.added:
                # A row that the student saved meanwhile, such as a draft, wins.
                addition = database.insert(target).on_conflict_do_nothing(
                    index_elements=[column.name for column in each.table.primary_key]
                )
                session.execute(addition, [row | owner for row in each.added])
        session.execute(
            sql.update(Student)
            .filter_by(id=memory.student_id)
            .values(events_written=self._events_written)
        )
        memory.recorded += self._recorded
        memory.erased += self._erased


def rehearse(
    database: Database, student_id: str | None, now: datetime, change: Callable[[Memory], Result]
) -> Rehearsal[Result]:
    """With no `student_id`, the change is made to an empty memory."""
    owner = student_id or _NOBODY
    kinds = [kind for kind in tables_of(StudentOwned) if kind.replayed]
    tables = [Base.metadata.tables[kind.__tablename__] for kind in kinds]
    with database.read() as live:
        revision = _revision(live, owner)
        username = live.scalar(sql.select(Student.username).filter_by(id=owner)) or ""
        before = {table: _rows(live, table, owner) for table in tables}
    engine = sql.create_engine("sqlite://", hide_parameters=True)
    try:
        with Session(engine) as session:
            stand_in = Student(id=owner, username=username, username_key="", password_hash="")
            stand_in.created_at, stand_in.events_written = now, revision[0]
            _fill(session, stand_in, before)
            memory = Memory(session, owner, now)
            result = change(memory)
            session.flush()
            differences = [_compare(t, before[t], _rows(session, t, owner)) for t in tables]
            written, _ = _revision(session, owner)
    finally:
        engine.dispose()
    return Rehearsal(result, revision, written, memory.recorded, memory.erased, differences)


def _revision(session: Session, student_id: str) -> tuple[int, int]:
    """Recording raises the first number, and erasing lowers the second."""
    written = sql.select(Student.events_written).filter_by(id=student_id)
    held = sql.select(sql.func.count()).where(StoredEvent.student_id == student_id)
    return session.scalar(written) or 0, session.scalar(held) or 0


def _fill(session: Session, student: Student, rows: dict[sql.Table, Rows]) -> None:
    session.execute(sql.text("PRAGMA foreign_keys=1"))
    Base.metadata.create_all(session.connection(), checkfirst=False)
    session.add(student)
    session.flush()
    for table, held in rows.items():
        if held:
            owned = [row | {"student_id": student.id} for row in held.values()]
            session.execute(sql.insert(_with_json_as_text(table)), owned)


def _with_json_as_text(table: sql.Table) -> sql.TableClause:
    """JSON is copied and compared as its stored text, which saves parsing it three times."""
    columns = (sql.column(c.name, None if _is_json(c) else c.type) for c in table.columns)
    return sql.table(table.name, *columns)


def _is_json(column: sql.Column[Any]) -> bool:
    return isinstance(column.type, sql.JSON)


def _key_names(table: sql.Table) -> list[str]:
    return [column.name for column in table.primary_key if column.name != "student_id"]


def _by_key(
    table: sql.Table, student_id: str, target: sql.TableClause | None = None
) -> list[sql.ColumnElement[bool]]:
    columns = (table if target is None else target).c
    keys = [columns[name] == sql.bindparam(f"key_{name}") for name in _key_names(table)]
    return [columns.student_id == student_id, *keys]


def _rows(session: Session, table: sql.Table, owner: str) -> Rows:
    columns = [
        sql.cast(column, sql.Text).label(column.name) if _is_json(column) else column
        for column in table.columns
        if column.name != "student_id"
    ]
    found = session.execute(sql.select(*columns).where(table.c.student_id == owner)).mappings()
    names = _key_names(table)
    return {tuple(row[name] for name in names): dict(row) for row in found}


def _compare(table: sql.Table, before: Rows, after: Rows) -> _Difference:
    names = [f"key_{name}" for name in _key_names(table)]
    removed = [dict(zip(names, key, strict=True)) for key in before if key not in after]
    changed: dict[tuple[str, ...], list[Values]] = {}
    for key, row in after.items():
        if (old := before.get(key, row)) != row:
            new = {name: value for name, value in row.items() if value != old[name]}
            changed.setdefault(tuple(new), []).append(new | dict(zip(names, key, strict=True)))
    added = [row for key, row in after.items() if key not in before]
    return _Difference(table, removed, added, changed)
