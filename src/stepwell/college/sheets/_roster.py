"""A class list with the college's record of each student."""

import re
from dataclasses import dataclass, field

from stepwell.accounts.students import username_key
from stepwell.college.records._record import FACTS, MARKS, Record, branch_named
from stepwell.college.sheets._cells import (
    count_in,
    is_a_remark,
    is_empty,
    is_year_of_study,
    mark_in,
    roll_key,
    year_in,
)
from stepwell.college.sheets._headings import IDENTITY, Holds
from stepwell.college.sheets._preview import SheetPreview, check_line, doubting
from stepwell.college.sheets._table import Chosen, Line, Table, read_table
from stepwell.errors import BadInput
from stepwell.student.account.roster import username_in

_KEYS: tuple[Holds, ...] = ("roll", "username", "email")
_WANTED: tuple[Holds, ...] = (
    *IDENTITY, "last_name", "branch", "year", "cgpa", "class_x", "class_xii", "backlogs",
    "all_backlogs",
)  # fmt: skip


@dataclass
class Listed:
    where: str = field(compare=False)
    # Their roll number, or in a list with none, their username or email.
    roll: str = field(compare=False)
    key: str
    name: str
    username_key: str
    email_key: str
    record: Record


def read_class_list(data: bytes, chosen: Chosen) -> tuple[list[Listed], SheetPreview]:
    table = read_table(data, _WANTED, chosen)
    _drop_years_of_study(table)
    preview = SheetPreview(columns=list(table.columns.values()), notes=table.notes, doubts=[])
    if not table.has(*_KEYS):
        preview.problem = "No column holds the roll number, username or email. Choose one."
        return [], preview
    points = _points_out_of(table)
    found: dict[str, Listed] = {}
    first_lines: dict[str, Line] = {}
    for line in table.lines:
        with doubting(line, preview.doubts):
            roll = _roll_in(line)
            # Before its values are read: a doubtful row may still be the true owner of the number.
            first = first_lines.setdefault(roll_key(roll), line)
            if name_in(first) != name_in(line):
                where = first.where.lower()
                raise BadInput(f"{roll} is listed already, as {name_in(first)} ({where}).")
            listed = _listed(line, roll, points, preview.notes)
            if found.setdefault(listed.key, listed) != listed:
                raise BadInput(f"{roll} is listed already, with other details.")
    return list(found.values()), preview


def name_in(line: Line) -> str:
    name = " ".join(filter(None, [line.cells.get("name"), line.cells.get("last_name")]))
    return name.title() if name.isupper() or name.islower() else name


def _roll_in(line: Line) -> str:
    """Always from the same column, so that a student is not listed once by each."""
    check_line(line)
    kind = next((kind for kind in _KEYS if kind in line.headings), None)
    if kind is None:
        raise BadInput("Its sheet has no column for the roll number.")
    roll = username_in("" if is_empty(line.cells[kind]) else line.cells[kind], line.headings[kind])
    return roll.upper() if kind == "roll" else roll.lower()


def _listed(line: Line, roll: str, points: float, notes: list[str]) -> Listed:
    cells = {kind: cell for kind, cell in line.cells.items() if not is_empty(cell)}
    record: Record = {}
    for fact, cell in cells.items():
        heading = line.headings.get(fact, "")
        if fact in MARKS and is_a_remark(cell):
            notes.append(f"{line.where}: {heading} is “{cell}”, so it is left empty.")
        elif fact in MARKS:
            record[fact] = mark_in(cell, heading, points_out_of=points if fact == "cgpa" else 10)
        elif fact == "branch":
            record |= {fact: branch} if (branch := branch_named(cell)) else {}
        elif fact in FACTS:
            record[fact] = (year_in if fact == "year" else count_in)(cell, heading)
    return Listed(
        where=line.where,
        roll=roll,
        key=roll_key(roll),
        name=name_in(line),
        username_key=roll_key(cells.get("username", "")),
        email_key=username_key(cells.get("email", "")),
        record=record,
    )


def _drop_years_of_study(table: Table) -> None:
    """ "Year" over III says how far they are, and "Batch" over B2 which lab they go to."""
    years = [cell for line in table.lines if not is_empty(cell := line.cells.get("year", ""))]
    if years and all(is_year_of_study(x) or re.fullmatch(r"[A-Za-z]\d?", x) for x in years):
        for line in table.lines:
            line.cells.pop("year", None)
        for column in (each for each in table.columns.values() if each.holds == "year"):
            column.holds = None
            table.notes.append(f"{column.heading} is not a year of passing, so it is left out.")


def _points_out_of(table: Table) -> float:
    """One weak student's 3.5 is out of 10, but not a whole class's."""
    cells = [cell for line in table.lines if not is_empty(cell := line.cells.get("cgpa", ""))]
    is_of_four = len(cells) > 2 and all(
        re.fullmatch(r"[1-3]([.,]\d+)?|4([.,]0+)?", x) for x in cells
    )
    return 4 if is_of_four else 10
