"""Reading a posting, and adding, changing and cancelling its drive."""

import datetime

from pydantic import BaseModel, Field
from sqlalchemy import select

from stepwell import limits
from stepwell._saves import Versioned, refuse_if_stale
from stepwell.accounts.tables import Student
from stepwell.college._fields import UPLOADS
from stepwell.college._tables import CollegeDrive, DriveOffer, RosterEntry
from stepwell.college.cohorts._office import Office, changing, viewing
from stepwell.college.drives._views import DriveDetails, details_of
from stepwell.college.records._notice import Notice, read_notice
from stepwell.college.records._rules import DriveRules, Gate, OfferPolicy
from stepwell.errors import BadInput, Conflict
from stepwell.features.services import Services
from stepwell.memory._targets import local_date
from stepwell.plan.drives._setting import likely_rounds
from stepwell.text._blanks import is_blank


class PastedPosting(BaseModel):
    description: str = Field(max_length=limits.DOCUMENT_CHARS)
    rules: DriveRules | None = Field(None, description="Those of a drive that is being changed.")


class DriveChange(DriveDetails, Versioned):
    pass


class DriveReading(BaseModel):
    company: str | None
    title: str | None
    date: datetime.date | None
    apply_by: datetime.date | None
    pay: float | None
    rules: DriveRules
    quotes: dict[str, str] = Field(description="The line that each rule was read from.")
    unchecked: list[str] = Field(description="Conditions that Stepwell cannot hold anyone to.")
    branches: dict[str, bool] = Field(
        description="The cohort's and the rules'. True if it is taken."
    )


def _read(
    services: Services,
    staff: Student,
    cohort_id: str,
    text: str,
    title: str | None = None,
    company: str | None = None,
) -> Notice:
    """With the cohort's policy where the posting has none, and pay only in the cohort's unit."""
    with viewing(services, staff, cohort_id, fresh=False) as office:
        cohort = office.cohort
    if is_blank(text):
        raise BadInput("There is no text. Paste the posting.")
    services.rate_limit(UPLOADS, staff.id)
    notice = services.worker(staff.id)(
        read_notice, text, title, company, local_date(services.now())
    )
    if "offers" not in notice.quotes:
        notice.rules.offers = OfferPolicy.model_validate(cohort.policy)
    notice.lakhs = notice.lakhs if cohort.pay_unit.upper() == "LPA" else None
    return notice


def read_drive(
    services: Services, staff: Student, cohort_id: str, pasted: PastedPosting
) -> DriveReading:
    notice = _read(services, staff, cohort_id, pasted.description)
    rules = pasted.rules or notice.rules
    with viewing(services, staff, cohort_id, fresh=False) as office:
        branches = sorted({*_branches(office), *rules.branches, *rules.barred})
    gate = Gate(rules, None)
    return DriveReading(
        company=notice.posting.company,
        title=notice.posting.title,
        date=notice.day,
        apply_by=notice.posting.deadline,
        pay=notice.lakhs,
        rules=rules,
        quotes=notice.quotes,
        unchecked=notice.unchecked,
        branches={name: gate.against_branch(name) is None for name in branches},
    )


def _branches(office: Office) -> set[str]:
    listed = select(RosterEntry.record["branch"].as_string()).filter_by(cohort_id=office.cohort.id)
    joined = (member.record.get("branch") for member in office.members())
    return set(filter(None, [*office.session.scalars(listed.distinct()), *joined]))


def add_drive(services: Services, staff: Student, cohort_id: str, details: DriveDetails) -> str:
    notice = _read(services, staff, cohort_id, details.description, details.title, details.company)
    with changing(services, staff, cohort_id) as office:
        drive = CollegeDrive()
        _fill(drive, details, notice)
        for held in office.all(CollegeDrive):
            if (held.role.casefold(), held.day) == (drive.role.casefold(), drive.day):
                raise Conflict(f"{held.role} is on that day already. Change that drive instead.")
        office.add(drive, limits.COHORT_DRIVES)
        office.tell_members()
    return drive.id


def change_drive(
    services: Services, staff: Student, cohort_id: str, drive_id: str, change: DriveChange
) -> None:
    notice = _read(services, staff, cohort_id, change.description, change.title, change.company)
    with changing(services, staff, cohort_id) as office:
        drive = office.find(CollegeDrive, drive_id)
        stored = details_of(drive)
        _fill(drive, change, notice)
        refuse_if_stale(change.version, stored, details_of(drive), "This drive")
        office.tell_members()


def _fill(drive: CollegeDrive, details: DriveDetails, notice: Notice) -> None:
    if details.apply_by and details.apply_by > details.date:
        raise BadInput("The last day to apply is after the drive. Change one of the dates.")
    drive.company, drive.title, drive.description = (
        details.company,
        details.title,
        details.description,
    )
    drive.day, drive.apply_by = details.date, details.apply_by
    drive.is_confirmed = details.rules is not None
    drive.pay = details.pay if drive.is_confirmed else details.pay or notice.lakhs
    drive.rules = (details.rules or notice.rules).model_dump()
    drive.posting, drive.field = notice.posting.model_dump(mode="json"), notice.field
    drive.prepares = list(likely_rounds(notice.rounds, notice.field))


def cancel_drive(services: Services, staff: Student, cohort_id: str, drive_id: str) -> None:
    with changing(services, staff, cohort_id) as office:
        drive = office.find(CollegeDrive, drive_id)
        offers = select(DriveOffer).filter_by(drive_id=drive.id)
        members = {member.id for member in office.members()}
        if any(offer.student_id in members for offer in office.session.scalars(offers)):
            raise Conflict("This drive has offers, which the report counts. Withdraw them first.")
        office.session.delete(drive)
        office.tell_members()
