"""Drives as staff see them."""

import datetime
from collections import Counter

from pydantic import BaseModel, Field
from sqlalchemy import func, select

from stepwell import limits
from stepwell._saves import version_of
from stepwell.accounts.tables import Student
from stepwell.college._fields import Day, Name, Pay
from stepwell.college._tables import CollegeDrive, DriveApplication, DriveOffer
from stepwell.college.cohorts._listing import Headcount
from stepwell.college.cohorts._office import EVERYONE, Office, viewing
from stepwell.college.drives._lists import NOT_JOINED, DriveLists
from stepwell.college.records._rules import DriveRules, Eligibility
from stepwell.features.services import Services


class DriveDetails(BaseModel):
    company: Name
    title: Name
    description: str = Field(min_length=1, max_length=limits.DOCUMENT_CHARS)
    date: Day
    apply_by: Day | None = Field(None, description="By default the day of the drive.")
    pay: Pay | None = Field(None, description="In the cohort's unit.")
    rules: DriveRules | None = Field(None, description="With none, they are read, unconfirmed.")


class DriveSummary(BaseModel):
    id: str
    company: str
    title: str
    date: datetime.date
    is_over: bool
    applied: int
    offers: int


class DriveStudent(BaseModel):
    username: str
    name: str
    roll: str
    eligibility: Eligibility
    reasons: list[str]
    conflicts: list[str]
    caution: str
    strength: int | None = Field(description="Of their evidence for the posting's skills.")
    has_applied: bool
    has_offer: bool
    progress: str
    pay: float | None


class DrivePage(DriveDetails):
    id: str
    version: str
    is_confirmed: bool
    rules_in_words: list[str]
    skills: list[str]
    rounds: list[str] = Field(description="Those that have results.")
    figures: list[Headcount]
    students: list[DriveStudent] = Field(description="The eligible first, then by strength.")
    behind: int


def details_of(drive: CollegeDrive) -> DriveDetails:
    names = ("company", "title", "description", "apply_by", "pay", "rules")
    return DriveDetails(date=drive.day, **{name: getattr(drive, name) for name in names})


def list_drives(services: Services, staff: Student, cohort_id: str) -> list[DriveSummary]:
    """Those to come first, the nearest at the top."""
    with viewing(services, staff, cohort_id, fresh=False) as office:
        applied, offers = _counts(office, DriveApplication), _counts(office, DriveOffer)
        drives, today = office.all(CollegeDrive), office.today
        return [
            DriveSummary(
                id=each.id,
                company=each.company,
                title=each.title,
                date=each.day,
                is_over=each.day < today,
                applied=applied[each.id],
                offers=offers[each.id],
            )
            for each in sorted(drives, key=lambda d: (d.day < today, abs(d.day - today), d.role))
        ]


def _counts(office: Office, table: type[DriveApplication | DriveOffer]) -> Counter[str]:
    counts = select(table.drive_id, func.count()).join(CollegeDrive).group_by(table.drive_id)
    found = office.session.execute(counts.where(CollegeDrive.cohort_id == office.cohort.id))
    return Counter(dict(found.all()))


def view_drive(services: Services, staff: Student, cohort_id: str, drive_id: str) -> DrivePage:
    with viewing(services, staff, cohort_id) as office:
        drive = office.find(CollegeDrive, drive_id)
        lists, details = DriveLists(office, drive, EVERYONE), details_of(drive)
        office.log(f"Viewed who is eligible for {drive.role}", lists.members)
        figures = [
            group.figure(f"drive:{drive.id}:{name}")
            for name, group in lists.groups().items()
            if name != "all"
        ]
        if outside := len(lists.eligible_but_not_joined()):
            of = f"drive:{drive.id}:{NOT_JOINED}"
            figures.append(Headcount(label="Eligible, not joined", count=outside, of=of))
        return DrivePage(
            **dict(details),
            id=drive.id,
            version=version_of(details),
            is_confirmed=drive.is_confirmed,
            rules_in_words=lists.field.gate.in_words(office.cohort.pay_unit),
            skills=[each.in_words for each in lists.field.requirements],
            rounds=drive.rounds,
            figures=figures,
            students=[
                DriveStudent(
                    username=member.username,
                    name=member.name,
                    roll=member.roll,
                    **lists.field.verdicts[member]._asdict(),
                    conflicts=list(member.conflicts.values()),
                    caution=lists.caution(member),
                    strength=lists.strengths[member],
                    has_applied=member.id in lists.results,
                    has_offer=lists.has_offer(member),
                    progress=lists.progress(member),
                    pay=lists.pay(member),
                )
                for member in lists.members
            ],
            behind=office.behind,
        )
