"""The export format. It follows the tables, so a new table is exported without being listed."""

import base64
from typing import Any, Literal

from pydantic import AwareDatetime, BaseModel, Field
from pydantic_core import to_jsonable_python
from sqlalchemy import Column

from stepwell import limits
from stepwell.accounts.tables import Student
from stepwell.db.base import StudentOwned, tables_of
from stepwell.memory._moving import PACKED, PACKERS, pack
from stepwell.memory.memory import Memory
from stepwell.memory.tables import StoredEvent

FORMAT: Literal["stepwell-export"] = "stepwell-export"
VERSION = 1
_ID = r"^[A-Za-z0-9][A-Za-z0-9_:.-]{0,199}$"


class ExportedStudent(BaseModel):
    id: str = Field(pattern=_ID)
    username: str = Field(max_length=limits.USERNAME_CHARS)
    name: str | None
    created_at: AwareDatetime


class ExportedEvent(BaseModel, from_attributes=True):
    id: str = Field(pattern=_ID)
    kind: str
    version: int = Field(ge=1)
    at: AwareDatetime
    sentence: str
    data: dict[str, Any]


class StepwellExport(BaseModel):
    format: Literal["stepwell-export"]
    version: int = Field(ge=1)
    exported_at: AwareDatetime
    student: ExportedStudent
    events: list[ExportedEvent]
    tables: dict[str, list[dict[str, Any]]]


def export_of(memory: Memory, student: Student) -> StepwellExport:
    events = memory.session.scalars(memory.select(StoredEvent).order_by(StoredEvent.position))
    return StepwellExport(
        format=FORMAT,
        version=VERSION,
        exported_at=memory.now,
        student=ExportedStudent(
            id=student.id,
            username=student.username,
            name=memory.profile.name,
            created_at=student.created_at,
        ),
        events=[ExportedEvent.model_validate(row) for row in events],
        tables={
            table.__tablename__: _rows(memory, table)
            for table in tables_of(StudentOwned)
            if table.exported and table is not StoredEvent
        },
    )


def exported_columns(table: type[StudentOwned]) -> list[Column[Any]]:
    columns = table.metadata.tables[table.__tablename__].columns
    return [c for c in columns if c.name != "student_id" and not c.info.get("private")]


def _rows(memory: Memory, table: type[StudentOwned]) -> list[dict[str, Any]]:
    own = memory.select(table).order_by(*table.__table__.primary_key)
    found = memory.session.execute(own.with_only_columns(*exported_columns(table))).mappings()
    rows = [{name: _plain(value) for name, value in row.items()} for row in found]
    if packer := PACKERS.get(table):
        for row, whole in zip(rows, memory.session.scalars(own), strict=True):
            private = packer(whole)
            row[PACKED] = private and pack(private)
    return rows


def _plain(value: object) -> object:
    return (
        base64.b64encode(value).decode() if isinstance(value, bytes) else to_jsonable_python(value)
    )
