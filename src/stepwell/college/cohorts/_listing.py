"""A list for staff, the same on the page and in a file."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, Field

from stepwell.college.cohorts._members import Member
from stepwell.college.records._record import FACTS, Record, in_words
from stepwell.documents._workbook import write_workbook
from stepwell.documents.spreadsheet import write_rows
from stepwell.errors import NotFound

Cell = str | int | float | None
Columns = Mapping[str, Callable[[Member], Cell]]
Form = Literal["csv", "xlsx"]
MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}
NO_SUCH_LIST = "There is no such list. What it was about may have changed. Reload the page."


class Headcount(BaseModel):
    label: str
    count: int
    of: str = Field(description="The list behind it, for the routes under `students`.")


class Listing(BaseModel):
    title: str
    columns: list[str]
    rows: list[list[Cell]]


@dataclass
class Group:
    """Some students, and what to say of each. A figure is its size."""

    label: str
    title: str
    members: list[Member]
    columns: Columns

    def figure(self, of: str) -> Headcount:
        return Headcount(label=self.label, count=len(self.members), of=of)

    def listing(self) -> Listing:
        return Listing.model_construct(
            title=self.title,
            columns=["Roll number", "Name", "Username", "Branch", "Year", *self.columns],
            rows=[
                [m.roll, m.name, m.username, m.record.get("branch"), m.record.get("year")]
                + [cell(m) for cell in self.columns.values()]
                for m in self.members
            ],
        )


# A list, and the students whom it shows.
Shown = tuple[Listing, Sequence[Member]]


def shown(groups: Mapping[str, Group], name: str) -> Shown:
    if name not in groups:
        raise NotFound(NO_SUCH_LIST)
    return groups[name].listing(), groups[name].members


def _fact(name: str) -> Callable[[Member], Cell]:
    return lambda member: fact_of(member.record, name)


def fact_of(record: Record, name: str) -> Cell:
    value = record.get(name)
    return in_words(name, value) if isinstance(value, list) else value


RECORD: Columns = {
    **{FACTS[name]: _fact(name) for name in ("cgpa", "class_x", "class_xii", "backlogs")},
    "Record from": lambda member: "College" if member.college else "Resume" if member.own else None,
    "Conflicts": lambda member: " ".join(member.conflicts.values()),
}


def roster_listing(title: str, entries: Iterable[Any]) -> Listing:
    """The college's own rows, of students who have shared nothing."""
    return Listing(
        title=title,
        columns=["Roll number", "Name", *FACTS.values()],
        rows=[[e.roll, e.name, *(fact_of(e.record, name) for name in FACTS)] for e in entries],
    )


def file_of(listing: Listing, form: Form) -> bytes:
    if form == "xlsx":
        return write_workbook(listing.columns, listing.rows)
    return write_rows([listing.columns, *listing.rows])
