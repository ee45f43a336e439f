"""A cohort's students, from their cards and the roster."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from pydantic_core import from_json
from sqlalchemy import ColumnElement, Text, and_, cast, select
from sqlalchemy.orm import Session

from stepwell.accounts.tables import Student
from stepwell.college._tables import Membership, RosterEntry
from stepwell.college.records._record import Record, conflicts
from stepwell.skills.evidence import Level

_IS_THEIRS = and_(
    RosterEntry.cohort_id == Membership.cohort_id,
    RosterEntry.key == Membership.roll_key,
    Membership.is_confirmed,
)
_AS_JSON = (
    Membership.record, RosterEntry.record, Membership.skills, Membership.readiness,
    Membership.history,
)  # fmt: skip
_MEMBERS = (
    select(
        Membership.student_id,
        Student.username,
        Membership.name,
        Student.name,
        RosterEntry.name,
        RosterEntry.roll,
        # As text, for a parser that is several times quicker on so many small values.
        *(cast(column, Text) for column in _AS_JSON),
        Membership.practised_on,
        Membership.joined_at,
        Membership.roll_key,
    )
    .join_from(Membership, Student)
    .outerjoin(RosterEntry, _IS_THEIRS)
)


@dataclass(eq=False)
class Member:
    id: str
    username: str
    name: str
    # Empty unless a row of the roster is confirmed as theirs.
    roll: str
    own: Record
    college: Record
    skills: dict[str, Level]
    readiness: dict[str, str]
    history: dict[str, dict[str, str]]
    practised_on: date | None
    joined_at: datetime
    roll_key: str | None

    def __post_init__(self) -> None:
        self.record = self.own | self.college

    @property
    def conflicts(self) -> dict[str, str]:
        return conflicts(self.own, self.college)


def members_of(session: Session, cohort_id: str, *only: ColumnElement[bool]) -> list[Member]:
    """By roll number, then by name."""
    query = _MEMBERS.where(Membership.cohort_id == cohort_id, *only)
    found = [_member(*row) for row in session.connection().execute(query).all()]
    return sorted(found, key=lambda m: (not m.roll, len(m.roll), m.roll, m.name.casefold(), m.id))


def _member(*row: Any) -> Member:
    id_, username, on_resume, on_account, on_roster, roll, *texts, day, joined_at, key = row
    own, college, skills, readiness, history = (from_json(text or "{}") for text in texts)
    name = on_roster or on_resume or on_account or username
    return Member(
        id_,
        username,
        name,
        roll or "",
        own,
        college,
        skills,
        readiness,
        history,
        day,
        joined_at,
        key,
    )


def not_joined(session: Session, cohort_id: str) -> list[Any]:
    """The roster's rows that are nobody's yet. Each has `roll`, `name` and `record`."""
    rows = select(RosterEntry.roll, RosterEntry.name, RosterEntry.record)
    free = rows.outerjoin(Membership, _IS_THEIRS).where(
        RosterEntry.cohort_id == cohort_id, Membership.student_id.is_(None)
    )
    return sorted(session.execute(free), key=lambda row: (len(row.roll), row.roll))
