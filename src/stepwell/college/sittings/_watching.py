"""The room as its staff see it: how far each exam is, and never what was answered."""

from collections import Counter
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field
from sqlalchemy import func, select

from stepwell.accounts.tables import Student
from stepwell.career.interview.paper import PASS_MARK
from stepwell.career.interview.tables import MOST_TOLD, Interview
from stepwell.college._tables import IN_ITS_SEAT, Membership, Seat, SupervisedSitting
from stepwell.college.cohorts._listing import Columns, Group, Headcount, Shown, shown
from stepwell.college.cohorts._members import Member, members_of
from stepwell.college.cohorts._office import EVERYONE, Filter, Office, viewing
from stepwell.features.services import Services

SeatState = Literal["writing", "finished", "voided"]

_SEATS = (
    select(
        Seat.student_id,
        Seat.granted_minutes,
        Seat.is_released,
        func.json_array_length(Interview.answers).label("answered"),
        Interview.started_at,
        Interview.deadline,
        Interview.ended_at,
        Interview.score,
        Interview.told,
        Interview.left_tab,
        Interview.left_full_screen,
        Interview.pastes,
        Interview.voided_because,
    )
    .join(Interview, IN_ITS_SEAT)
    .order_by(Interview.started_at)
)


class SittingListed(BaseModel):
    id: str
    title: str
    room: str
    code: str
    institution: str
    opens_at: datetime
    closes_at: datetime
    is_private: bool
    state: Literal["to_come", "open", "closed"]


class SeatShown(BaseModel):
    username: str
    name: str
    roll: str
    state: SeatState
    voided_before: int
    answered: int
    ends_at: datetime
    granted_minutes: int
    score: int | None
    result: str
    signals: str = Field(description="What their own browser reported.")


class SittingPage(SittingListed):
    figures: list[Headcount]
    seats: list[SeatShown] = Field(description="Each student's latest attempt.")


def _listed(sitting: SupervisedSitting, now: datetime) -> SittingListed:
    own = {name: getattr(sitting, name) for name in SittingListed.model_fields if name != "state"}
    state = (
        "closed" if now >= sitting.closes_at else "to_come" if now < sitting.opens_at else "open"
    )
    return SittingListed.model_validate(own | {"state": state})


def list_sittings(services: Services, staff: Student, cohort_id: str) -> list[SittingListed]:
    with viewing(services, staff, cohort_id, fresh=False) as office:
        latest = sorted(office.all(SupervisedSitting), key=lambda each: each.opens_at, reverse=True)
        return [_listed(sitting, office.now) for sitting in latest]


def _seats(office: Office, sitting: SupervisedSitting) -> dict[Member, SeatShown]:
    rows = office.session.execute(_SEATS.where(Seat.sitting_id == sitting.id)).all()
    attempts = Counter(row.student_id for row in rows)
    latest = {row.student_id: row for row in rows}
    seated = members_of(office.session, office.cohort.id, Membership.student_id.in_(latest))
    return {
        member: _seat(member, latest[member.id], attempts[member.id], office.now)
        for member in seated
    }


def _seat(member: Member, row: Any, attempt: int, now: datetime) -> SeatShown:
    is_over = row.ended_at is not None or row.deadline <= now
    counts = {
        "Left the tab": row.left_tab,
        "Left full screen": row.left_full_screen,
        "Pasted": row.pastes,
    }
    return SeatShown(
        username=member.username,
        name=member.name,
        roll=member.roll,
        state="voided" if row.voided_because else "finished" if is_over else "writing",
        voided_before=attempt - 1,
        answered=row.answered,
        ends_at=row.ended_at or row.deadline,
        granted_minutes=row.granted_minutes,
        score=None if row.voided_because else row.score,
        result=_result(row) if is_over else "",
        signals=", ".join(f"{what} ×{count}" for what, count in counts.items() if count),
    )


def _result(row: Any) -> str:
    if row.voided_because:
        return f"{row.voided_because}{' (may start again)' * row.is_released}"
    if row.score is None:
        return "No mark yet"
    if row.score < PASS_MARK:
        return "Not passed"
    return "Passed" if (row.told or 0) <= MOST_TOLD else "Passed, with no badge: knew the answers"


def _groups(
    sitting: SupervisedSitting, seats: dict[Member, SeatShown], of: Filter
) -> dict[str, Group]:
    columns: Columns = {
        "State": lambda member: seats[member].state.capitalize(),
        "Answered": lambda member: seats[member].answered,
        "Score": lambda member: seats[member].score,
        "Result": lambda member: seats[member].result,
        "Voided before": lambda member: seats[member].voided_before,
        "Minutes granted": lambda member: seats[member].granted_minutes,
        "Browser's report": lambda member: seats[member].signals,
    }
    return {
        name: Group(
            name.capitalize(),
            f"{sitting.title} in {sitting.room}: {name}",
            [m for m in seats if name in ("started", seats[m].state) and of.takes(m.record)],
            columns,
        )
        for name in ("started", "writing", "finished", "voided")
    }


def watch_sitting(
    services: Services, staff: Student, cohort_id: str, sitting_id: str
) -> SittingPage:
    with viewing(services, staff, cohort_id, fresh=False) as office:
        sitting = office.find(SupervisedSitting, sitting_id)
        seats, of = _seats(office, sitting), f"sitting:{sitting.id}"
        office.log(f"Watched the {sitting.title} sitting in {sitting.room}", seats)
        groups = _groups(sitting, seats, EVERYONE)
        figures = [group.figure(f"{of}:{name}") for name, group in groups.items()]
        joined = select(func.count()).where(Membership.cohort_id == cohort_id)
        absent = office.session.scalars(joined).one() - len(seats)
        return SittingPage(
            **dict(_listed(sitting, office.now)),
            figures=[*figures, Headcount(label="Not started", count=absent, of=f"{of}:absent")],
            seats=list(seats.values()),
        )


def sitting_list(office: Office, name: str, of: Filter) -> Shown:
    sitting_id, _, name = name.partition(":")
    sitting = office.find(SupervisedSitting, sitting_id)
    seats = _seats(office, sitting)
    groups, seated = _groups(sitting, seats, of), {member.id for member in seats}
    absent = [member for member in office.members(of) if member.id not in seated]
    groups["absent"] = Group("", f"{sitting.title} in {sitting.room}: not started", absent, {})
    return shown(groups, name)
