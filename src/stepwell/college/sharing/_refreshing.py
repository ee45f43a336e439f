"""Keeps each card in step with its student's memory, without slowing the student's own work."""

import logging
import time
from contextlib import suppress
from dataclasses import asdict
from datetime import date, timedelta

from sqlalchemy import ColumnElement, Select, or_, select, update

from stepwell.accounts.tables import Student
from stepwell.college._tables import NO_CARD, Cohort, Membership
from stepwell.college.sharing._card import Card, card_of
from stepwell.college.sharing._delivery import Delivery
from stepwell.college.sharing._standing import Standing
from stepwell.college.sharing._work import work_of
from stepwell.errors import NotSignedIn, StepwellError
from stepwell.features.services import Services
from stepwell.memory._targets import local_date
from stepwell.memory.memories import Watcher
from stepwell.memory.memory import Memory

log = logging.getLogger(__name__)

TASK = "refresh_cards"
WEEKS_KEPT = 12
# A student who keeps working has their card made this often, unless staff look sooner.
_LAG = timedelta(minutes=5)
# Badges run out and results grow old with no event to say so.
_LONGEST = timedelta(days=1)
_WHILE_STAFF_WAIT = 30
_IN_ONE_TASK = 200
_RESTS = 4

_MOVED_ON = Membership.written != Student.events_written
_IS_OWED = or_(Membership.edition != Cohort.edition, Membership.written == NO_CARD)


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def refresh(services: Services, memory: Memory, membership: Membership) -> None:
    """Call it under the student's lock."""
    session = memory.session
    # Read first: a change that staff make meanwhile then leaves it owed.
    edition, today = session.get_one(Cohort, membership.cohort_id).edition, local_date(memory.now)
    card = card_of(services, memory)
    last = membership.edition, membership.record, local_date(membership.refreshed_at)
    if membership.written == NO_CARD or last != (edition, card.record, today):
        membership.edition, membership.record = edition, card.record
        _deliver(memory, membership)
    for column, value in asdict(card).items():
        setattr(membership, column, value)
    membership.history = _with_this_week(membership.history, card, today)
    membership.work = dict(work_of(memory, membership))
    written = select(Student.events_written).filter_by(id=memory.student_id)
    membership.written, membership.refreshed_at = session.scalars(written).one(), memory.now


def _deliver(memory: Memory, membership: Membership) -> None:
    standing = Standing(memory, membership)
    entry = standing.entry
    membership.on_roster = (
        {"roll": entry.roll, "name": entry.name, **entry.record} if entry else None
    )
    Delivery(memory, membership).catch_up(standing)


def _with_this_week(
    history: dict[str, dict[str, str]], card: Card, today: date
) -> dict[str, dict[str, str]]:
    weeks = sorted(history)
    if weeks and history[weeks[-1]] == card.readiness:
        return history
    kept = {week: history[week] for week in weeks[-WEEKS_KEPT:]}
    return kept | {monday_of(today).isoformat(): card.readiness}


def _where(*conditions: ColumnElement[bool]) -> Select[str, str]:
    ids = select(Membership.student_id, Membership.cohort_id)
    return ids.join(Student).join(Cohort).where(*conditions)


def _behind(services: Services, *whose: ColumnElement[bool]) -> list[tuple[str, str]]:
    is_old = Membership.refreshed_at < services.now() - _LONGEST
    query = _where(*whose, or_(_MOVED_ON, _IS_OWED, is_old)).order_by(Membership.refreshed_at)
    return services.database.look_up(lambda session: list(session.execute(query)))


def _refresh_one(services: Services, student_id: str, cohort_id: str) -> None:
    try:
        with suppress(NotSignedIn), services.memories.write(student_id) as memory:
            if membership := memory.get(Membership, cohort_id):
                refresh(services, memory, membership)
    except StepwellError:
        raise
    except Exception as error:
        # One student's odd data must not take the whole cohort's page down.
        log.error("A card stays as it was, and is still owed: %s", type(error).__name__)


def refresh_student(services: Services, student_id: str) -> None:
    for ids in _behind(services, Membership.student_id == student_id):
        _refresh_one(services, *ids)


def refresh_cohort(services: Services, cohort_id: str) -> int:
    """A few cards are made at once, and more in the background. Gives how many are left to it."""
    behind = _behind(services, Membership.cohort_id == cohort_id)
    if len(behind) > _WHILE_STAFF_WAIT:
        services.tasks.enqueue(TASK, cohort_id)
        return len(behind)
    for ids in behind:
        _refresh_one(services, *ids)
    return 0


def cohorts_owed(services: Services) -> list[str]:
    now, at = services.now(), Membership.refreshed_at
    overdue = _where(or_(_IS_OWED, _MOVED_ON & (at < now - _LAG), at < now - _LONGEST))
    query = overdue.with_only_columns(Membership.cohort_id).distinct()
    return services.database.look_up(lambda session: list(session.scalars(query)))


def refresh_owed(services: Services, cohort_id: str) -> None:
    for ids in _behind(services, Membership.cohort_id == cohort_id)[:_IN_ONE_TASK]:
        began = time.perf_counter()
        _refresh_one(services, *ids)
        # Students' requests share this interpreter. The busier it is, the longer a card takes.
        time.sleep(min(_RESTS * (time.perf_counter() - began), 1))


class BlankCards(Watcher):
    """What a student forgets leaves their cards in the same transaction."""

    def forgetting(self, memory: Memory) -> None:
        blank = asdict(Card()) | {"history": {}, "work": {}, "written": NO_CARD}
        own = update(Membership).filter_by(student_id=memory.student_id)
        memory.session.execute(own.values(blank))
