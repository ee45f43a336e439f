"""Brings each bank into step with its student's events. Any step can be cut off and repeated.

An erasure must outlast every delivery that could undo it. So a send is noted under the student's
lock, in the transaction that reads its events, and an erasure is repeated until it has been
made at a time when no send was unaccounted for.
"""

import hashlib
import random
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, delete, exists, or_, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import InstrumentedAttribute

from stepwell.accounts.tables import Student
from stepwell.db.database import Database
from stepwell.errors import NotSignedIn
from stepwell.memory.hindsight.client import HindsightClient, HindsightFailed
from stepwell.memory.hindsight.notes import note_of
from stepwell.memory.hindsight.tables import Bank, Erasure
from stepwell.memory.memories import Memories, Watcher
from stepwell.memory.memory import Memory
from stepwell.memory.tables import StoredEvent

BATCH = 10
# A long history gives way to other students after this many, and goes on at the next sweep.
_BATCHES_A_TURN = 20
_TURN = timedelta(minutes=3)
# A server with a model reads each sentence with it, which is slow.
_RETAIN_SECONDS = 120
_DELETE_SECONDS = 30
_SETTLES_IN = timedelta(minutes=15)
_REST = timedelta(minutes=1)


def bank_name(student_id: str) -> str:
    """A digest, so that neither Hindsight nor a task's record holds the student's id."""
    return f"stepwell-{_digest(student_id)}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


class NoteErasures(Watcher):
    """Works while Hindsight is turned off too, as the bank is still out there."""

    def forgetting(self, memory: Memory) -> None:
        if bank := memory.session.get(Bank, bank_name(memory.student_id)):
            for event_id in memory.erased:
                memory.session.merge(Erasure(bank=bank.name, event_id=event_id))


class Delivery:
    def __init__(
        self,
        client: HindsightClient,
        database: Database,
        memories: Memories,
        now: Callable[[], datetime],
    ) -> None:
        self._client = client
        self._database = database
        self._memories = memories
        self._now = now
        self._server = _digest(client.url)
        self.failure: str | None = None

    def owed(self) -> list[str]:
        """The banks that are behind. During an outage just one, to find out when it ends."""
        self._open_banks()
        erasing = exists().where(Erasure.bank == Bank.name, self._due(Erasure.resting_until))
        behind = or_(
            Bank.student_id.is_(None),
            Bank.server != self._server,
            Bank.delivered < Student.events_written,
        )
        with self._database.read() as session:
            banks = select(Bank.name).outerjoin(Student, Student.id == Bank.student_id)
            names = list(
                session.scalars(banks.where(erasing | (behind & self._due(Bank.resting_until))))
            )
        return random.sample(names, 1) if names and self.failure else names

    def deliver(self, name: str) -> None:
        turn_ends = self._now() + _TURN
        try:
            for _ in range(_BATCHES_A_TURN):
                if not self._step(name) or self._now() > turn_ends:
                    break
        except NotSignedIn:
            pass  # The account went in mid-step. The next sweep deletes its bank.
        except HindsightFailed as error:
            if error.status in (400, 413, 422):
                # Only this bank's request was refused: the other banks need not wait.
                self._change(name, resting_until=self._now() + _REST)
            else:
                self.failure = str(error)
            raise
        self.failure = None

    def waiting(self, student_id: str) -> tuple[int, int]:
        """How many of the student's events, and of their erasures, have yet to get there."""
        with self._memories.read(student_id) as memory:
            bank = memory.session.get(Bank, bank_name(student_id))
            unsent = memory.session.query(StoredEvent.id).filter_by(student_id=student_id)
            erasures = memory.session.query(Erasure).filter_by(bank=bank_name(student_id))
            return unsent.filter(StoredEvent.seq > self._cursor(bank)).count(), erasures.count()

    def _step(self, name: str) -> bool:
        """Whether there may be more to do."""
        with self._database.read() as session:
            bank = session.get(Bank, name)
            due = select(Erasure.event_id).filter_by(bank=name)
            forgotten = session.scalars(due.where(self._due(Erasure.resting_until))).all()
        if bank is None:
            return False
        settled = bank.unsettled_until is None or bank.unsettled_until <= self._now()
        if bank.student_id is None:
            self._delete_bank(name, for_good=settled)
            return False
        for event_id in forgotten:
            self._delete_note(name, event_id, for_good=settled)
        return self._send_batch(name, bank.student_id)

    def _delete_bank(self, name: str, *, for_good: bool) -> None:
        self._client.delete_bank(name, _DELETE_SECONDS)
        with self._database.write() as session:
            session.execute(delete(Erasure).filter_by(bank=name))
            if for_good:
                session.execute(delete(Bank).filter_by(name=name))
        if not for_good:
            self._change(name, resting_until=self._now() + _REST)

    def _delete_note(self, name: str, event_id: str, *, for_good: bool) -> None:
        self._client.delete_note(name, event_id, _DELETE_SECONDS)
        again = update(Erasure).values(resting_until=self._now() + _REST)
        with self._database.write() as session:
            change = delete(Erasure) if for_good else again
            session.execute(change.filter_by(bank=name, event_id=event_id))

    def _send_batch(self, name: str, student_id: str) -> bool:
        with self._memories.write(student_id) as memory:
            bank = memory.session.get_one(Bank, name)
            bank.delivered, bank.server = self._cursor(bank), self._server
            unsent = memory.select(StoredEvent).where(StoredEvent.seq > bank.delivered)
            events = memory.session.scalars(unsent.order_by(StoredEvent.seq).limit(BATCH)).all()
            if not events:
                bank.delivered = memory.session.get_one(Student, student_id).events_written
                return False
            earlier_doubt = bank.unsettled_until
            bank.unsettled_until = self._now() + _SETTLES_IN
            bank.sends += 1
        # If another send began meanwhile, its doubt must stand.
        settle = update(Bank).filter_by(name=name, sends=bank.sends)
        settle = settle.values(unsettled_until=earlier_doubt)
        try:
            self._client.retain(name, [note_of(event) for event in events], _RETAIN_SECONDS)
        except HindsightFailed as error:
            if not error.may_still_happen:
                with self._database.write() as session:
                    session.execute(settle)
            raise
        with self._database.write() as session:
            session.execute(settle)
            advance = update(Bank).filter_by(name=name, delivered=bank.delivered)
            session.execute(advance.values(delivered=events[-1].seq))
        return True

    def _open_banks(self) -> None:
        """A student's first event, or Hindsight being turned on, starts a cursor at zero."""
        without = select(Student.id).where(
            Student.events_written > 0, ~exists().where(Bank.student_id == Student.id)
        )
        with self._database.read() as session:
            rows = [{"name": bank_name(id), "student_id": id} for id in session.scalars(without)]
        if rows:
            # An account deleted just now fails its foreign key, and the next sweep leaves it out.
            with suppress(IntegrityError), self._database.write() as session:
                session.execute(self._database.insert(Bank).on_conflict_do_nothing(), rows)

    def _cursor(self, bank: Bank | None) -> int:
        return bank.delivered if bank and bank.server == self._server else 0

    def _due(self, resting_until: InstrumentedAttribute[datetime | None]) -> ColumnElement[bool]:
        return or_(resting_until.is_(None), resting_until <= self._now())

    def _change(self, name: str, **values: object) -> None:
        with self._database.write() as session:
            session.execute(update(Bank).filter_by(name=name).values(**values))
