"""Granting time and voiding an attempt. Each changes the one exam that a seat names."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from pydantic import BaseModel, Field
from sqlalchemy import select

from stepwell import limits
from stepwell.accounts.tables import Student
from stepwell.career.interview._voiding import settle_voided, void
from stepwell.career.interview.clock import extend, has_run_out
from stepwell.career.interview.tables import Interview
from stepwell.college._fields import Name, Short
from stepwell.college._tables import IN_ITS_SEAT, Membership, Seat, SupervisedSitting
from stepwell.college.cohorts._office import viewing
from stepwell.errors import Conflict, NotFound, TooLarge
from stepwell.features.services import Services
from stepwell.memory.memory import Memory


class TimeGrant(BaseModel):
    minutes: int = Field(ge=1, le=limits.GRANTED_MINUTES)
    username: Short | None = Field(None, description="With none, everyone who is writing.")


class Voiding(BaseModel):
    username: Short
    reason: Name = Field(description="The student is shown it.")
    may_start_again: bool = False


@contextmanager
def _latest_attempt(
    services: Services, student_id: str, sitting_id: str
) -> Iterator[tuple[Memory, Seat, Interview]]:
    with services.memories.write(student_id) as memory:
        attempts = select(Seat, Interview).join(Interview, IN_ITS_SEAT)
        own = attempts.where(Seat.student_id == student_id, Seat.sitting_id == sitting_id)
        found = memory.session.execute(own.order_by(Interview.started_at.desc())).first()
        if found is None:
            raise NotFound("That student has not started this sitting.")
        yield memory, found[0], found[1]


def grant_time(
    services: Services, staff: Student, cohort_id: str, sitting_id: str, grant: TimeGrant
) -> None:
    with viewing(services, staff, cohort_id, fresh=False) as office:
        writing = (
            select(Seat.student_id)
            .join(Interview, IN_ITS_SEAT)
            .where(
                Seat.sitting_id == office.find(SupervisedSitting, sitting_id).id,
                Seat.student_id.in_(select(Membership.student_id).filter_by(cohort_id=cohort_id)),
                Interview.ended_at.is_(None),
            )
        )
        if grant.username:
            writing = writing.where(Seat.student_id == office.member(grant.username).id)
        rows = office.session.execute(writing.add_columns(Seat.granted_minutes)).all()
    if any(granted + grant.minutes > limits.GRANTED_MINUTES for _, granted in rows):
        raise TooLarge(f"An exam can be granted {limits.GRANTED_MINUTES} minutes in all.")
    if not sum(_extend(services, student_id, sitting_id, grant.minutes) for student_id, _ in rows):
        raise Conflict("No such exam is running. To let a student start again, void their attempt.")


def _extend(services: Services, student_id: str, sitting_id: str, minutes: int) -> bool:
    with _latest_attempt(services, student_id, sitting_id) as (memory, seat, exam):
        if is_running := not (exam.ended_at or has_run_out(exam, memory.now)):
            extend(exam, timedelta(minutes=minutes))
            seat.granted_minutes += minutes
        return is_running


def void_attempt(
    services: Services, staff: Student, cohort_id: str, sitting_id: str, voiding: Voiding
) -> None:
    """It ends the exam, and revokes its badge."""
    with viewing(services, staff, cohort_id, fresh=False) as office:
        office.find(SupervisedSitting, sitting_id)
        member = office.member(voiding.username)
    with _latest_attempt(services, member.id, sitting_id) as (memory, seat, exam):
        void(memory, exam, voiding.reason)
        seat.is_released = voiding.may_start_again
    settle_voided(services, exam)
