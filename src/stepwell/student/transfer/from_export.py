"""Reads a Stepwell export. Anyone can edit one, so nothing in it is taken as proof."""

from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from inspect import get_annotations
from typing import Annotated, Any

from pydantic import AwareDatetime, Base64Bytes, BaseModel, Field, create_model
from sqlalchemy import JSON, Column, TypeDecorator

from stepwell import limits
from stepwell.db.base import Projection, StudentOwned, tables_of
from stepwell.errors import BadInput
from stepwell.memory._moving import PACKED, PACKERS, PastEvent, Skipped
from stepwell.memory.event import EVENT_KINDS, Event, load_event
from stepwell.memory.events import SkillVerified, VerificationWithdrawn
from stepwell.memory.profile import IMPORTED_SOURCE
from stepwell.student.transfer.export import (
    VERSION,
    ExportedEvent,
    StepwellExport,
    exported_columns,
)
from stepwell.student.transfer.history import History, HistoryFile, PastRow, digest

_NEWER = "This export was made by a newer Stepwell. Update Stepwell and import it again."
_CHECKED: dict[type, object] = {
    int: Annotated[int, Field(ge=-(2**31), lt=2**31)],
    datetime: Annotated[
        AwareDatetime,
        Field(gt=datetime(2000, 1, 1, tzinfo=UTC), lt=datetime(2200, 1, 1, tzinfo=UTC)),
    ],
    bytes: Base64Bytes,
}


def read_export(content: dict[str, Any], now: datetime) -> HistoryFile:
    if isinstance(version := content.get("version"), int) and version > VERSION:
        raise BadInput(_NEWER)
    export = StepwellExport.model_validate(content)
    if len({event.id for event in export.events}) < len(export.events):
        raise BadInput("The file is damaged: two events have the same id.")
    history = History(
        origin=digest("stepwell", export.student.id),
        username=export.student.username,
        events=[PastEvent(item.id, min(item.at, now), _event(item)) for item in export.events],
        rows=list(_rows(export)),
        student_id=export.student.id,
        left_out=list(_left_behind(export)),
    )
    return HistoryFile([history])


def _event(item: ExportedEvent) -> Event:
    kind = EVENT_KINDS.get(item.kind)
    if kind is None or item.version > kind.version:
        raise BadInput(f"The file has an event that this Stepwell does not know. {_NEWER}")
    event = load_event(item.kind, item.version, item.data)
    if isinstance(event, SkillVerified | VerificationWithdrawn):
        # Under a source of its own, it can neither pose as a badge of ours nor withdraw one.
        event.source = IMPORTED_SOURCE + event.source.removeprefix(IMPORTED_SOURCE)
    if isinstance(event, SkillVerified):
        event.imported = True
    return event


def _rows(export: StepwellExport) -> Iterator[PastRow]:
    """Projections follow from the events. Any other table has to ask to be imported."""
    for table in tables_of(StudentOwned):
        if table.importable and not issubclass(table, Projection):
            for row in export.tables.get(table.__tablename__, []):
                checked = _row_model(table).model_validate(row)
                values = {name: getattr(checked, name) for name in checked.model_fields_set}
                yield PastRow(table, values)


def _left_behind(export: StepwellExport) -> Iterator[Skipped]:
    known = {table.__tablename__: table for table in tables_of(StudentOwned)}
    for name, rows in export.tables.items():
        if rows and name not in known:
            what = f"Data named “{name[: limits.SHORT_TEXT_CHARS]}”"
            yield Skipped(what=what, why="This Stepwell does not know it. It may need updating.")
        elif rows and known[name].left_behind:
            yield Skipped(what=known[name].called, why=known[name].left_behind)


@cache
def _row_model(table: type[StudentOwned]) -> type[BaseModel]:
    fields: dict[str, Any] = {PACKED: (str | None, None)} if table in PACKERS else {}
    for column in exported_columns(table):
        kind = _python_type(table, column)
        if column.nullable:
            fields[column.name] = (kind | None, None)
        else:
            fields[column.name] = (kind, ... if column.default is None else None)
    return create_model(table.__tablename__, **fields)


def _python_type(table: type[StudentOwned], column: Column[Any]) -> Any:
    if isinstance(column.type, JSON):
        # Only the annotation, such as Mapped[list[str]], says what shape the JSON has.
        owner = next(base for base in table.__mro__ if column.name in get_annotations(base))
        return get_annotations(owner)[column.name].__args__[0]
    stored = column.type.impl_instance if isinstance(column.type, TypeDecorator) else column.type
    return _CHECKED.get(stored.python_type, stored.python_type)
