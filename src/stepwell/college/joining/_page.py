"""All that a student's college has for them."""

import datetime

from pydantic import BaseModel, Field
from sqlalchemy import select

from stepwell.accounts.tables import Student
from stepwell.college._tables import (
    Assignment,
    Cohort,
    DriveApplication,
    Membership,
    SupervisedSitting,
)
from stepwell.college.assignments._doing import GRACE, assigned_to
from stepwell.college.cohorts._shared_card import progress_in_words, work_in_words
from stepwell.college.joining._applying import takes_applications
from stepwell.college.joining._consent import invitations_for
from stepwell.college.records._rules import Eligibility
from stepwell.college.sharing._cautions import REVOKED_SINCE, sent_before_a_revocation
from stepwell.college.sharing._events import CollegeDriveChanged
from stepwell.college.sharing._refreshing import refresh_student
from stepwell.college.sharing._standing import Standing, gate_of
from stepwell.features.services import Services
from stepwell.memory.memory import Memory
from stepwell.plan.assessments._tables import Assessment
from stepwell.plan.drives._events import in_words, plan_of

_NEW_FOR = datetime.timedelta(days=14)


class OwnCohort(BaseModel):
    id: str
    name: str
    is_unconfirmed: bool = Field(description="Staff have yet to confirm their roll number.")


class CohortInvitation(BaseModel):
    invitation: str
    name: str
    is_new: bool


class OwnDrive(BaseModel):
    id: str = Field(description="Also that of its target.")
    role: str
    date: datetime.date
    apply_by: datetime.date
    is_open: bool
    is_over: bool
    is_target: bool
    is_planned: bool
    rules: list[str]
    eligibility: Eligibility
    reasons: list[str]
    progress: str | None = Field(description="Null until they apply.")
    caution: str
    version_id: str | None
    offer: str | None


class AssignedProblem(BaseModel):
    id: str
    title: str
    is_solved: bool


class OwnAssignment(BaseModel):
    id: str
    title: str
    due: datetime.date
    minutes: int
    problems: list[AssignedProblem] = Field(description="With none, it is a timed test.")
    is_begun: bool
    is_finished: bool
    is_recent: bool
    is_wanted: bool = Field(description="Unfinished, and not long overdue.")
    result: str


class ComingSitting(BaseModel, from_attributes=True):
    title: str
    room: str
    opens_at: datetime.datetime


class College(BaseModel):
    cohorts: list[OwnCohort] = []
    invitations: list[CohortInvitation]
    news: list[str] = Field([], description="Drives that were lately moved or cancelled.")
    drives: list[OwnDrive] = []
    assignments: list[OwnAssignment] = []
    sittings: list[ComingSitting] = []


def college_of(services: Services, student: Student) -> College:
    refresh_student(services, student.id)
    with services.memories.read(student.id) as memory:
        session = memory.session
        joined = {each.cohort_id: each for each in session.scalars(memory.select(Membership))}
        invitations = [
            CohortInvitation(
                invitation=id_,
                name=session.get_one(Cohort, id_).name,
                is_new=memory.now - max(entry.added_at, student.created_at) < _NEW_FOR,
            )
            for id_, entry in invitations_for(session, student).items()
            if id_ not in joined
        ]
        page = College(invitations=invitations, news=_news(memory) if joined else [])
        for id_, membership in joined.items():
            cohort = session.get_one(Cohort, id_)
            is_unconfirmed = bool(membership.roll_key) and not membership.is_confirmed
            page.cohorts.append(OwnCohort(id=id_, name=cohort.name, is_unconfirmed=is_unconfirmed))
            page.drives += _drives(memory, membership, cohort.pay_unit)
        today = memory.profile.today
        page.drives.sort(key=lambda drive: (drive.is_over, abs(drive.date - today)))
        page.assignments = [
            _assignment(memory, a, joined[a.cohort_id]) for a in assigned_to(memory)
        ]
        sittings = (
            select(SupervisedSitting)
            .order_by(SupervisedSitting.opens_at)
            .where(
                SupervisedSitting.cohort_id.in_(joined), SupervisedSitting.closes_at > memory.now
            )
        )
        page.sittings = list(map(ComingSitting.model_validate, session.scalars(sittings)))
        return page


def _news(memory: Memory) -> list[str]:
    return [
        f"{each.role} "
        + (f"moved to {in_words(each.moved_to)}." if each.moved_to else "was cancelled.")
        for each, stamp in memory.events(CollegeDriveChanged, limit=5)
        if memory.now - stamp.at < _NEW_FOR
    ]


def _drives(memory: Memory, membership: Membership, unit: str) -> list[OwnDrive]:
    standing, today, plan = Standing(memory, membership), memory.profile.today, plan_of(memory)
    applied = {a.drive_id: a for a in memory.session.scalars(memory.select(DriveApplication))}
    outdated = sent_before_a_revocation(
        memory.session, DriveApplication.student_id == memory.student_id
    )
    targets = {target.id for target in memory.profile.targets}
    planned = {drive.target_id for drive in plan.drives} if plan else set()
    offers = {
        id_: f"Offer, {pay:g} {unit}" if pay else "Offer" for id_, pay in standing.offers.items()
    }
    return [
        OwnDrive(
            id=drive.id,
            role=drive.role,
            date=drive.day,
            apply_by=drive.apply_by or drive.day,
            is_open=takes_applications(drive, today),
            is_over=drive.day < today,
            is_target=drive.id in targets,
            is_planned=drive.id in planned,
            rules=gate_of(drive).in_words(unit),
            **standing.verdict(drive)._asdict(),
            progress=progress_in_words(drive.rounds, own.results)
            if (own := applied.get(drive.id))
            else None,
            caution=REVOKED_SINCE if (memory.student_id, drive.id) in outdated else "",
            version_id=own.version_id if own else None,
            offer=offers.get(drive.id),
        )
        for drive in standing.drives
        if drive.day >= today or drive.id in applied or drive.id in offers
    ]


def _assignment(memory: Memory, assignment: Assignment, membership: Membership) -> OwnAssignment:
    work = membership.work.get(assignment.id)
    is_recent = memory.profile.today <= assignment.due + GRACE
    is_finished = bool(work and work["finished_at"])
    return OwnAssignment(
        id=assignment.id,
        title=assignment.title,
        due=assignment.due,
        minutes=assignment.minutes,
        problems=[
            AssignedProblem(**each, is_solved=bool(work and number in work["right"]))
            for number, each in enumerate(assignment.problems, 1)
        ],
        is_begun=bool(work or memory.get(Assessment, assignment.id)),
        is_finished=is_finished,
        is_recent=is_recent,
        is_wanted=is_recent and not is_finished,
        result=work_in_words(work),
    )
