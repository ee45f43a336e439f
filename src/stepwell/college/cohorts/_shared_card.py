"""One student as staff see them. The consent page and the student's own page show the same."""

from datetime import date, datetime
from typing import get_args

from pydantic import BaseModel, Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from stepwell.accounts.tables import Student
from stepwell.career.interview.tables import Interview
from stepwell.college._tables import (
    IN_ITS_SEAT,
    Assignment,
    CollegeDrive,
    DriveApplication,
    DriveOffer,
    Membership,
    Seat,
    SupervisedSitting,
)
from stepwell.college.cohorts._members import members_of
from stepwell.college.records._record import FACTS, in_words
from stepwell.college.sheets._results import OUTCOMES, Outcome
from stepwell.features._coaching import Readiness, Round
from stepwell.skills.evidence import CREDIT, Evidence


class CardFact(BaseModel):
    label: str
    value: str | None
    source: str | None
    conflict: str | None


class CardRound(BaseModel):
    round: Round
    level: Readiness | None


class CardResult(BaseModel):
    title: str
    result: str


class CardApplication(CardResult):
    drive_id: str
    has_resume: bool


class SharedCard(BaseModel):
    username: str
    name: str
    roll: str
    claimed_roll: str | None = Field(description="One that staff have yet to confirm.")
    record: list[CardFact]
    skills: list[Evidence]
    readiness: list[CardRound]
    practised_on: date | None
    work: list[CardResult]
    applications: list[CardApplication]
    joined_at: datetime


def shared_card(session: Session, membership: Membership) -> SharedCard:
    [member] = members_of(session, membership.cohort_id, Student.id == membership.student_id)
    conflicts = member.conflicts
    skills = map(Evidence.model_validate, membership.evidence)
    return SharedCard(
        username=member.username,
        name=member.name,
        roll=member.roll,
        claimed_roll=None if member.roll else member.roll_key and member.roll_key.upper(),
        record=[
            CardFact(
                label=label,
                value=in_words(fact, member.record[fact]) if fact in member.record else None,
                source="College"
                if fact in member.college
                else "Resume" * (fact in member.own) or None,
                conflict=conflicts.get(fact),
            )
            for fact, label in FACTS.items()
        ],
        skills=sorted(skills, key=lambda each: (-CREDIT[each.level], bool(each.via), each.skill)),
        readiness=[
            CardRound.model_validate({"round": name, "level": member.readiness.get(name)})
            for name in get_args(Round)
        ],
        practised_on=member.practised_on,
        work=[*_assigned(session, membership), *_sat(session, membership)],
        applications=_applications(session, membership),
        joined_at=member.joined_at,
    )


def work_in_words(work: dict[str, object] | None) -> str:
    if work is None:
        return "Not done"
    so_far = "" if work["finished_at"] else " so far"
    again = "" if work["starts"] == 1 else f", at try {work['starts']}"
    return f"{work['marks']:g} of {work['out_of']:g}{so_far}{again}"


def progress_in_words(rounds: list[str], results: dict[str, Outcome]) -> str:
    latest = next((name for name in reversed(rounds) if name in results), None)
    return f"{latest}: {OUTCOMES[results[latest]]}" if latest else "Applied"


def _assigned(session: Session, membership: Membership) -> list[CardResult]:
    assigned = select(Assignment.id, Assignment.title).filter_by(cohort_id=membership.cohort_id)
    return [
        CardResult(title=title, result=work_in_words(membership.work.get(id_)))
        for id_, title in session.execute(assigned.order_by(Assignment.set_at))
    ]


def _sat(session: Session, membership: Membership) -> list[CardResult]:
    exams = (
        select(SupervisedSitting.title, Interview.score, Interview.voided_because)
        .join(Seat)
        .join(Interview, IN_ITS_SEAT)
        .where(Seat.student_id == membership.student_id)
        .where(SupervisedSitting.cohort_id == membership.cohort_id)
        .order_by(Interview.started_at)
    )
    return [
        CardResult(
            title=f"Supervised {title} exam",
            result="Voided" if voided else "No mark" if score is None else f"{score} right",
        )
        for title, score, voided in session.execute(exams)
    ]


def _applications(session: Session, membership: Membership) -> list[CardApplication]:
    own = {"student_id": membership.student_id}
    applied = {a.drive_id: a for a in session.scalars(select(DriveApplication).filter_by(**own))}
    offers = {o.drive_id: o for o in session.scalars(select(DriveOffer).filter_by(**own))}
    drives = select(CollegeDrive).filter_by(cohort_id=membership.cohort_id)
    drives = drives.where(CollegeDrive.id.in_([*applied, *offers])).order_by(CollegeDrive.day)
    return [
        CardApplication(
            drive_id=drive.id,
            title=drive.role,
            result="Offer"
            if drive.id in offers
            else progress_in_words(drive.rounds, applied[drive.id].results),
            has_resume=drive.id in applied,
        )
        for drive in session.scalars(drives)
    ]
