from datetime import date, datetime
from typing import Any

from sqlalchemy import ForeignKey, ForeignKeyConstraint, Index, and_
from sqlalchemy.orm import Mapped, MappedColumn, mapped_column

from stepwell.career.interview.tables import Interview
from stepwell.db.base import Base, StudentOwned, new_id

# What a membership's `written` is while its card has yet to be made.
NO_CARD = -1
_THE_COLLEGES = "They belong to a cohort. Join it again on the College page."


def _part_of(table: str, *, primary_key: bool = False) -> MappedColumn[Any]:
    parent = ForeignKey(f"{table}.id", ondelete="CASCADE")
    return mapped_column(parent, primary_key=primary_key, index=True)


class _WithCollege(StudentOwned):
    __abstract__ = True
    replayed = False


class Cohort(Base):
    __tablename__ = "cohorts"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    name: Mapped[str]
    join_code: Mapped[str] = mapped_column(unique=True)
    policy: Mapped[dict[str, Any]] = mapped_column(default=dict)
    pay_unit: Mapped[str] = mapped_column(default="LPA")
    # Goes up with any change that may alter which drives a member should have.
    edition: Mapped[int] = mapped_column(default=0)
    created_at: Mapped[datetime]


class CohortStaff(_WithCollege):
    __tablename__ = "cohort_staff"
    called = "Cohorts that you are staff of"
    left_behind = "A colleague can add you to them again."

    cohort_id: Mapped[str] = _part_of("cohorts", primary_key=True)


class RosterEntry(Base):
    """The college's own record of a student, who need not have an account."""

    __tablename__ = "roster_entries"

    cohort_id: Mapped[str] = _part_of("cohorts", primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True, index=True)
    roll: Mapped[str]
    name: Mapped[str]
    username_key: Mapped[str] = mapped_column(index=True)
    email_key: Mapped[str] = mapped_column(index=True)
    record: Mapped[dict[str, Any]]
    added_at: Mapped[datetime]
    # The account that it was last confirmed to be, so that leaving and joining cannot shed it.
    holder_id: Mapped[str | None] = mapped_column(
        ForeignKey("students.id", ondelete="SET NULL"), index=True
    )


class Membership(_WithCollege):
    """The consent, and the card: all that staff can read of what is in the student's memory."""

    __tablename__ = "memberships"
    __table_args__ = (Index(None, "cohort_id", "roll_key"),)
    called = "Cohorts that you joined"
    left_behind = "A file cannot consent for you. Join again on the College page."

    cohort_id: Mapped[str] = _part_of("cohorts", primary_key=True)
    joined_at: Mapped[datetime]
    # The roster's row that is theirs, or until staff confirm it, the one that they say is.
    roll_key: Mapped[str | None]
    is_confirmed: Mapped[bool] = mapped_column(default=False)

    name: Mapped[str | None]
    record: Mapped[dict[str, Any]] = mapped_column(default=dict)
    # A level for each skill, and for each round that is measured.
    skills: Mapped[dict[str, Any]] = mapped_column(default=dict)
    readiness: Mapped[dict[str, Any]] = mapped_column(default=dict)
    evidence: Mapped[list[dict[str, Any]]] = mapped_column(default=list)
    practised_on: Mapped[date | None]
    # By the Monday of each week in which it changed, the readiness at that week's end.
    history: Mapped[dict[str, Any]] = mapped_column(default=dict)
    # By assignment.
    work: Mapped[dict[str, Any]] = mapped_column(default=dict)

    # The student's `events_written`, the cohort's `edition` and the time, when it was last made.
    written: Mapped[int] = mapped_column(default=NO_CARD)
    edition: Mapped[int] = mapped_column(default=0)
    refreshed_at: Mapped[datetime]
    # What was put among their targets and in their plan. Staff are not shown it.
    delivered: Mapped[dict[str, Any]] = mapped_column(default=dict)
    # By assignment, how often its paper was started. Forgetting a test does not lower it.
    starts: Mapped[dict[str, Any]] = mapped_column(default=dict)
    # A copy of their row of the roster, for their export.
    on_roster: Mapped[dict[str, Any] | None]

    def link(self, entry: RosterEntry) -> None:
        self.roll_key, self.is_confirmed, entry.holder_id = entry.key, True, self.student_id


class StaffView(StudentOwned):
    """The same view on one day is one row. It outlasts the membership and the cohort."""

    __tablename__ = "staff_views"
    called = "The log of what staff saw"
    left_behind = "It is a record of the account that it came from."

    day: Mapped[date] = mapped_column(primary_key=True)
    # A digest of the next three, which are too long for a key.
    id: Mapped[str] = mapped_column(primary_key=True)
    cohort: Mapped[str]
    staff: Mapped[str]
    what: Mapped[str]
    times: Mapped[int]
    last_at: Mapped[datetime]


class CollegeDrive(Base):
    __tablename__ = "college_drives"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    cohort_id: Mapped[str] = _part_of("cohorts")
    company: Mapped[str]
    title: Mapped[str]
    description: Mapped[str] = mapped_column(deferred=True)
    day: Mapped[date]
    apply_by: Mapped[date | None]
    pay: Mapped[float | None]
    rules: Mapped[dict[str, Any]]
    is_confirmed: Mapped[bool]
    # The description as it was read, and the kind of work and the rounds to prepare for.
    posting: Mapped[dict[str, Any]]
    field: Mapped[str]
    prepares: Mapped[list[str]]
    # The names of the rounds that have results, in order.
    rounds: Mapped[list[str]] = mapped_column(default=list)

    @property
    def role(self) -> str:
        return f"{self.title} at {self.company}"


class DriveApplication(_WithCollege):
    __tablename__ = "drive_applications"
    __table_args__ = (
        ForeignKeyConstraint(
            ["student_id", "cohort_id"],
            ["memberships.student_id", "memberships.cohort_id"],
            ondelete="CASCADE",
        ),
    )
    called = "Applications to your college's drives"
    left_behind = _THE_COLLEGES

    drive_id: Mapped[str] = _part_of("college_drives", primary_key=True)
    cohort_id: Mapped[str]
    at: Mapped[datetime]
    # The PDF as it was sent, so that a later edit changes nothing that a company has.
    resume: Mapped[bytes] = mapped_column(deferred=True)
    version_id: Mapped[str]
    # By the round's name.
    results: Mapped[dict[str, Any]] = mapped_column(default=dict)


class DriveOffer(_WithCollege):
    """It outlasts the membership, or leaving and joining again would undo the offer policy."""

    __tablename__ = "drive_offers"
    called = "Offers that your college recorded"
    left_behind = _THE_COLLEGES

    drive_id: Mapped[str] = _part_of("college_drives", primary_key=True)
    pay: Mapped[float | None]
    branch: Mapped[str | None]
    year: Mapped[int | None]
    at: Mapped[datetime]


class Assignment(Base):
    __tablename__ = "assignments"

    # A student's copy of its paper has the same id.
    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    cohort_id: Mapped[str] = _part_of("cohorts")
    kind: Mapped[str]
    title: Mapped[str]
    subject: Mapped[str]
    # Each has an `id`, a `title` and `minutes`.
    problems: Mapped[list[dict[str, Any]]]
    # Drawn once, so that the class meets the same questions.
    paper: Mapped[dict[str, Any] | None] = mapped_column(deferred=True)
    minutes: Mapped[int]
    due: Mapped[date]
    set_at: Mapped[datetime]


class SupervisedSitting(Base):
    __tablename__ = "supervised_sittings"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    cohort_id: Mapped[str] = _part_of("cohorts")
    code: Mapped[str] = mapped_column(unique=True)
    skill: Mapped[str]
    title: Mapped[str]
    room: Mapped[str]
    institution: Mapped[str]
    # When an exam can be started. One that has started runs its full time.
    opens_at: Mapped[datetime]
    closes_at: Mapped[datetime]
    is_private: Mapped[bool]
    # One that was uploaded for this sitting alone.
    bank: Mapped[dict[str, Any] | None] = mapped_column(deferred=True)


class Seat(_WithCollege):
    """One attempt in a sitting. It outlasts the membership, so that leaving wins no second."""

    __tablename__ = "seats"
    called = "Seats in supervised sittings"
    left_behind = _THE_COLLEGES

    interview_id: Mapped[str] = mapped_column(primary_key=True)
    sitting_id: Mapped[str] = _part_of("supervised_sittings")
    granted_minutes: Mapped[int] = mapped_column(default=0)
    # Voided, with leave to start afresh.
    is_released: Mapped[bool] = mapped_column(default=False)


IN_ITS_SEAT = and_(Interview.student_id == Seat.student_id, Interview.id == Seat.interview_id)
