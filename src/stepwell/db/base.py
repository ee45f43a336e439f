"""Base classes and column types that behave alike on SQLite and PostgreSQL."""

import uuid
from datetime import UTC, datetime
from typing import Any, ClassVar

from sqlalchemy import JSON, DateTime, Dialect, Double, ForeignKey, MetaData, Text, TypeDecorator
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


def new_id() -> str:
    """Ids are random, so that rows can move between installations without colliding."""
    return uuid.uuid4().hex


def utc_now() -> datetime:
    return datetime.now(UTC)


class PlainText(TypeDecorator[str]):
    """PostgreSQL refuses NUL in text, so neither database is given one."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.replace("\0", "\ufffd")


class UtcTime(TypeDecorator[datetime]):
    """Aware in Python and naive UTC in the database, as SQLite keeps no zone."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_N_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map: ClassVar[dict[Any, Any]] = {
        str: PlainText,
        float: Double,
        datetime: UtcTime,
        dict[str, Any]: JSON(none_as_null=True),
        list[str]: JSON(none_as_null=True),
        list[dict[str, Any]]: JSON(none_as_null=True),
    }


class StudentOwned(Base):
    """Rows that belong to one student: exported with them, and erased with them.

    `student_id` leads the primary key, so `session.get(Table, (student_id, id))` cannot reach
    another student's row. A column with `info={"private": True}` is left out of exports.
    """

    __abstract__ = True
    exported: ClassVar[bool] = True
    # An export is untrusted, so a table that proves something also needs a `memory.moving` check.
    importable: ClassVar[bool] = False
    # For the report of an import: what the rows are to a student, and why they are not taken.
    called: ClassVar[str] = ""
    left_behind: ClassVar[str] = ""
    # False if it refers to rows that are not the student's, which a replay's copy would lack.
    replayed: ClassVar[bool] = True

    student_id: Mapped[str] = mapped_column(
        ForeignKey("students.id", ondelete="CASCADE"), primary_key=True, sort_order=-1
    )


class Projection(StudentOwned):
    """Rows that follow from the student's events alone. A rebuild deletes and replays them."""

    __abstract__ = True


def tables_of(kind: type[StudentOwned]) -> list[type[StudentOwned]]:
    """Every table of that kind, parents before children."""
    order = [table.name for table in Base.metadata.sorted_tables]
    models = [m.class_ for m in Base.registry.mappers if issubclass(m.class_, kind)]
    return sorted(models, key=lambda model: order.index(model.__tablename__))
