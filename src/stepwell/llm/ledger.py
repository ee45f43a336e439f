"""Each student's cached replies and daily tokens, kept where every process sees them."""

from collections.abc import Callable
from datetime import datetime, timedelta

from sqlalchemy import case, delete, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from stepwell.db.base import utc_now
from stepwell.db.database import Database
from stepwell.errors import NotSignedIn
from stepwell.llm.tables import ModelReply, ModelUse

_KEPT_FOR = timedelta(days=30)


class Ledger:
    def __init__(
        self, database: Database, daily_tokens: int | None, now: Callable[[], datetime] | None
    ) -> None:
        self._database = database
        self.daily_tokens = daily_tokens
        self.now = now or utc_now

    def cached(self, student_id: str, key: str) -> str | None:
        with self._database.read() as session:
            row = session.get(ModelReply, (student_id, key))
            return row.reply if row and row.at > self.now() - _KEPT_FOR else None

    def used_today(self, student_id: str) -> int:
        with self._database.read() as session:
            today = select(ModelUse.tokens).filter_by(student_id=student_id, day=self._today())
            return session.scalar(today) or 0

    def reserve(self, student_id: str, tokens: int, key: str | None) -> bool:
        """Take tokens before the call, so that calls made together cannot overrun the cap."""
        try:
            with self._database.write() as session:
                total = self._add(session, student_id, tokens)
                if self.daily_tokens is not None and total > self.daily_tokens:
                    self._add(session, student_id, -tokens)
                    return False
                if key:
                    self._make_room(session, student_id, key)
        except IntegrityError:
            raise NotSignedIn("This account no longer exists.") from None
        return True

    def settle(self, student_id: str, unspent: int, key: str | None, reply: str | None) -> None:
        """Only updates rows. If they were erased during the call, the reply is not kept."""
        with self._database.write() as session:
            left = ModelUse.tokens - unspent
            session.execute(
                update(ModelUse)
                .filter_by(student_id=student_id)
                .values(tokens=case((left < 0, 0), else_=left))
            )
            if key and reply:
                place = update(ModelReply).filter_by(student_id=student_id, key=key)
                session.execute(place.values(reply=reply, at=self.now()))

    def _today(self) -> str:
        return self.now().date().isoformat()

    def _add(self, session: Session, student_id: str, tokens: int) -> int:
        today = self._today()
        total = case((ModelUse.day == today, ModelUse.tokens + tokens), else_=tokens)
        return session.execute(
            self._database.insert(ModelUse)
            .values(student_id=student_id, day=today, tokens=tokens)
            .on_conflict_do_update(
                index_elements=["student_id"], set_={"day": today, "tokens": total}
            )
            .returning(ModelUse.tokens)
        ).scalar_one()

    def _make_room(self, session: Session, student_id: str, key: str) -> None:
        own = delete(ModelReply).filter_by(student_id=student_id)
        session.execute(own.where(ModelReply.at <= self.now() - _KEPT_FOR))
        session.execute(
            self._database.insert(ModelReply)
            .values(student_id=student_id, key=key, at=self.now())
            .on_conflict_do_nothing()
        )


def drop_cached_replies(session: Session, student_id: str) -> None:
    session.execute(delete(ModelReply).filter_by(student_id=student_id))
