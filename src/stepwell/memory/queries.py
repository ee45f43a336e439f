"""Queries that are built once and run for any student.

Building a query costs about as much as running it, so those behind the busiest pages are made at
import and run with `Memory.run`, which fills in STUDENT.
"""

from functools import cache
from typing import TypeVar

from sqlalchemy import BindParameter, Select, bindparam, inspect, select

from stepwell.db.base import StudentOwned

Row = TypeVar("Row", bound=StudentOwned)

STUDENT: BindParameter[str] = bindparam("student")


@cache
def own(table: type[Row]) -> Select[Row]:
    return select(table).where(table.student_id == STUDENT)


@cache
def by_key(table: type[Row]) -> Select[Row]:
    """Takes the rest of the primary key as key_0, key_1 and so on."""
    _student, *rest = inspect(table).primary_key
    return own(table).where(*(column == bindparam(f"key_{n}") for n, column in enumerate(rest)))
