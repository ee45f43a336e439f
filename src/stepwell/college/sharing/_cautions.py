"""A resume stays as it was sent, so both sides are told if it has stopped being true."""

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from stepwell.career.badges.tables import Badge
from stepwell.career.interview.tables import Interview
from stepwell.college._tables import IN_ITS_SEAT, DriveApplication, Seat

REVOKED_SINCE = "The resume was sent with a supervised badge that has since been revoked."

_OUTDATED = (
    select(DriveApplication.student_id, DriveApplication.drive_id)
    .join(Seat, Seat.student_id == DriveApplication.student_id)
    .join(Interview, IN_ITS_SEAT)
    .join(Badge, (Badge.student_id == Seat.student_id) & (Badge.interview_id == Seat.interview_id))
    .where(Interview.ended_at <= DriveApplication.at, Badge.revoked_at > DriveApplication.at)
)


def sent_before_a_revocation(session: Session, which: ColumnElement[bool]) -> set[tuple[str, str]]:
    """The student and the drive of each such application."""
    return {(student, drive) for student, drive in session.execute(_OUTDATED.where(which))}
