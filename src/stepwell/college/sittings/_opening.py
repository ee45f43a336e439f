"""Opening a sitting for a room and a time, and closing it."""

from datetime import UTC, datetime, timedelta
from typing import Annotated

from pydantic import AwareDatetime, BaseModel, Field

from stepwell import limits
from stepwell.accounts.tables import Student
from stepwell.career.interview.audit import faults_in
from stepwell.career.questions._availability import all_banks, bank_for, canonically_named
from stepwell.career.questions._bank import Bank, read_bank
from stepwell.college._fields import UPLOADS, Name, Short, new_code
from stepwell.college._tables import SupervisedSitting
from stepwell.college.cohorts._office import changing, viewing
from stepwell.errors import BadInput, NotFound
from stepwell.features.services import Services
from stepwell.text._wording import counted

_Moment = Annotated[
    AwareDatetime, Field(gt=datetime(2000, 1, 1, tzinfo=UTC), lt=datetime(2200, 1, 1, tzinfo=UTC))
]
_FAULTS_NAMED = 3


class NewSitting(BaseModel):
    skill: Short = Field("", description="Not needed with a bank of its own.")
    room: Name
    opens_at: _Moment | None = Field(None, description="By default now.")
    minutes: int = Field(60, ge=1, le=60 * limits.SITTING_HOURS, description="To start an exam in.")
    institution: Name | None = Field(None, description="Only if STEPWELL_INSTITUTION is not set.")


def open_sitting(
    services: Services,
    staff: Student,
    cohort_id: str,
    wish: NewSitting,
    upload: tuple[str, bytes] | None = None,
) -> str:
    """`upload` is a private bank's file name and content."""
    with viewing(services, staff, cohort_id, fresh=False) as office:
        opens_at = wish.opens_at or office.now
    closes_at = opens_at + timedelta(minutes=wish.minutes)
    if closes_at <= office.now:
        raise BadInput("That time has passed. Give one that is to come.")
    if not (institution := services.settings.institution or wish.institution):
        raise BadInput("Name the institution that supervises it. Its badges will say so.")
    services.rate_limit(UPLOADS, staff.id)
    bank = _checked(services, staff, *upload) if upload else installed_bank(services, wish.skill)
    sitting = SupervisedSitting(
        code=new_code(),
        skill=bank.skill,
        title=bank.title,
        room=wish.room,
        institution=institution,
        opens_at=opens_at,
        closes_at=closes_at,
        is_private=bank.private,
        bank=bank.model_dump(mode="json", exclude_defaults=True) if upload else None,
    )
    with changing(services, staff, cohort_id) as office:
        office.add(sitting, limits.COHORT_SITTINGS)
    return sitting.id


def installed_bank(services: Services, skill: str) -> Bank:
    if bank := bank_for(services, skill):
        return bank
    titles = ", ".join(bank.title for bank in all_banks(services))
    raise NotFound(f"There is no question bank for that. Upload one, or choose from: {titles}.")


def _checked(services: Services, staff: Student, name: str, data: bytes) -> Bank:
    """A fault is better found now than by a full room."""
    bank = services.worker(staff.id)(read_bank, name, data)
    bank = bank.model_copy(update={"private": True, "questions": tuple(bank.for_use("exam"))})
    if faults := faults_in(bank, services.judge):
        named = "; ".join(faults[:_FAULTS_NAMED])
        raise BadInput(f"{name} has {counted(len(faults), 'fault')}: {named}.")
    return canonically_named(bank)


def close_sitting(services: Services, staff: Student, cohort_id: str, sitting_id: str) -> None:
    """Its code stops working, and exams that are under way go on."""
    with changing(services, staff, cohort_id) as office:
        sitting = office.find(SupervisedSitting, sitting_id)
        sitting.closes_at = min(sitting.closes_at, office.now)


def delete_sitting(services: Services, staff: Student, cohort_id: str, sitting_id: str) -> None:
    """Students keep their exams and their badges."""
    with changing(services, staff, cohort_id) as office:
        office.session.delete(office.find(SupervisedSitting, sitting_id))
