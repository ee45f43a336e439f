"""Seeing what would be shared, joining, and leaving."""

from datetime import date, datetime

from pydantic import BaseModel, Field
from sqlalchemy import or_, select
from sqlalchemy.orm import Session

from stepwell import limits
from stepwell.accounts.tables import Student
from stepwell.college._fields import CODE_TRIES, Short, typed_code
from stepwell.college._tables import NO_CARD, Cohort, Membership, RosterEntry, StaffView
from stepwell.college.cohorts._managing import staff_of
from stepwell.college.cohorts._roster import is_proved, is_taken
from stepwell.college.cohorts._shared_card import SharedCard, shared_card
from stepwell.college.sharing._refreshing import refresh, refresh_student
from stepwell.college.sheets._cells import roll_key
from stepwell.errors import NotFound, TooLarge
from stepwell.features._transactions import reads
from stepwell.features.services import Services
from stepwell.memory.memory import Memory

_VIEWS_SHOWN = 500


class Joining(BaseModel):
    join_code: Short = ""
    invitation: Short = Field("", description="In place of a code, where a roster names you.")
    roll: Short = Field("", description="Staff confirm it before their record of you is used.")


class Shared(BaseModel):
    cohort_id: str
    cohort: str
    staff: list[str]
    card: SharedCard


class LoggedView(BaseModel, from_attributes=True):
    day: date
    cohort: str
    staff: str
    what: str
    times: int
    last_at: datetime


def invitations_for(session: Session, account: Student) -> dict[str, RosterEntry]:
    """By cohort. An email or username that two rows share names neither."""
    key = roll_key(account.username)
    named = or_(
        RosterEntry.key == key, RosterEntry.username_key == key, RosterEntry.email_key == key
    )
    rows = session.scalars(
        select(RosterEntry).where(named | (RosterEntry.holder_id == account.id))
    ).all()
    ids = [row.cohort_id for row in rows]
    found = {r.cohort_id: r for r in rows if r.key == key or ids.count(r.cohort_id) == 1}
    return found | {row.cohort_id: row for row in rows if row.holder_id == account.id}


def _join(services: Services, memory: Memory, joining: Joining) -> Shared:
    session = memory.session
    account = session.get_one(Student, memory.student_id)
    invitations = invitations_for(session, account)
    is_invited = joining.invitation in invitations
    which = (
        Cohort.id == joining.invitation
        if is_invited
        else Cohort.join_code == typed_code(joining.join_code)
    )
    # The lock that staff's changes hold, so that one row is not given to two students.
    cohort = session.scalar(select(Cohort).where(which).with_for_update(key_share=True))
    if cohort is None:
        raise NotFound("No cohort has that code. Check it with your placement office.")
    if (membership := memory.get(Membership, cohort.id)) is None:
        if memory.count(Membership) >= limits.MEMBERSHIPS:
            raise TooLarge(f"You are in {limits.MEMBERSHIPS} cohorts, the most allowed. Leave one.")
        membership = Membership(
            student_id=account.id,
            cohort_id=cohort.id,
            joined_at=memory.now,
            refreshed_at=memory.now,
        )
        session.add(membership)
        session.flush()
    if not membership.is_confirmed:
        entry = invitations.get(cohort.id)
        if entry and is_proved(account, entry) and not is_taken(session, cohort.id, entry.key):
            membership.link(entry)
        else:
            membership.roll_key = (
                roll_key(joining.roll) or membership.roll_key or (entry.key if entry else None)
            )
    membership.written = NO_CARD
    refresh(services, memory, membership)
    return _shared(session, membership)


def _shared(session: Session, membership: Membership) -> Shared:
    cohort = session.get_one(Cohort, membership.cohort_id)
    staff = [each.name for each in staff_of(session, cohort.id)]
    card = shared_card(session, membership)
    return Shared(cohort_id=cohort.id, cohort=cohort.name, staff=staff, card=card)


def preview_joining(services: Services, student_id: str, joining: Joining) -> Shared:
    """Joins, and takes it back before anything is committed, so that the two cannot differ."""
    services.rate_limit(CODE_TRIES, student_id)
    with services.memories.write(student_id) as memory:
        shared = _join(services, memory, joining)
        memory.session.rollback()
        memory.recorded.clear()
        return shared


def join(services: Services, student_id: str, joining: Joining) -> Shared:
    services.rate_limit(CODE_TRIES, student_id)
    with services.memories.write(student_id) as memory:
        return _join(services, memory, joining)


def own_membership(memory: Memory, cohort_id: str) -> Membership:
    membership = memory.get(Membership, cohort_id)
    if membership is None:
        raise NotFound("You are not in that cohort.")
    return membership


def what_is_shared(services: Services, student_id: str, cohort_id: str) -> Shared:
    refresh_student(services, student_id)
    with services.memories.read(student_id) as memory:
        return _shared(memory.session, own_membership(memory, cohort_id))


def leave(services: Services, student_id: str, cohort_id: str) -> None:
    """The card and the applications, with their resumes, are deleted."""
    with services.memories.write(student_id) as memory:
        memory.session.delete(own_membership(memory, cohort_id))
    services.database.scrub()


@reads
def views_of_me(memory: Memory) -> list[LoggedView]:
    latest = memory.select(StaffView).order_by(StaffView.last_at.desc()).limit(_VIEWS_SHOWN)
    return list(map(LoggedView.model_validate, memory.session.scalars(latest)))
