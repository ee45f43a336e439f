"""Rate limits, counted in the database so that every process sees the same count."""

import math
import threading
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import case, delete, select
from sqlalchemy.exc import IntegrityError

from stepwell.accounts.logins import digest
from stepwell.accounts.tables import RateCount
from stepwell.db.database import Database
from stepwell.errors import DiskFull, NotSignedIn, RateLimited
from stepwell.text._wording import counted


@dataclass(frozen=True)
class Rate:
    """At most `times` of `what` (a plural, such as "searches") in `minutes`."""

    what: str
    times: int
    minutes: int


class RateLimiter:
    def __init__(self, database: Database, now: Callable[[], datetime], *, enabled: bool) -> None:
        self._database = database
        self._now = now
        self._enabled = enabled
        self._unsaved: dict[str, tuple[int, datetime]] = {}
        self._unsaved_lock = threading.Lock()

    def spend(self, rate: Rate, who: str, *, student_id: str | None = None) -> None:
        """Count one use, or raise RateLimited. It commits, so call it outside a transaction."""
        if not self._enabled:
            return
        now = self._now()
        try:
            count, resets_at = self._count(rate, who, student_id, now)
        except DiskFull:
            # Just when a student most needs to take their work away.
            count, resets_at = self._count_in_memory(rate, who, now)
        except IntegrityError:
            raise NotSignedIn("This account no longer exists.") from None
        if count > rate.times:
            wait = (resets_at - now).total_seconds()
            minutes = counted(math.ceil(wait / 60), "minute")
            raise RateLimited(f"Too many {rate.what}. Try again in {minutes}.", wait)

    def _count_in_memory(self, rate: Rate, who: str, now: datetime) -> tuple[int, datetime]:
        key = _key(rate, who)
        with self._unsaved_lock:
            self._unsaved = {each: held for each, held in self._unsaved.items() if held[1] > now}
            count, resets_at = self._unsaved.get(key, (0, now + timedelta(minutes=rate.minutes)))
            self._unsaved[key] = count + 1, resets_at
            return self._unsaved[key]

    def _count(
        self, rate: Rate, who: str, student_id: str | None, now: datetime
    ) -> tuple[int, datetime]:
        over = RateCount.resets_at <= now
        next_reset = now + timedelta(minutes=rate.minutes)
        first = self._database.insert(RateCount).values(
            key=_key(rate, who), student_id=student_id, count=1, resets_at=next_reset
        )
        one_more = {
            "count": case((over, 1), else_=RateCount.count + 1),
            "resets_at": case((over, first.excluded.resets_at), else_=RateCount.resets_at),
        }
        with self._database.write() as session:
            count, resets_at = session.execute(
                first.on_conflict_do_update(index_elements=["key"], set_=one_more).returning(
                    RateCount.count, RateCount.resets_at
                )
            ).one()
            # Waiting for others' rows while holding this one could deadlock.
            spent = select(RateCount.key).where(over).with_for_update(skip_locked=True)
            session.execute(delete(RateCount).where(RateCount.key.in_(spent)))
        return count, resets_at

    def clear(self, rate: Rate, who: str) -> None:
        if self._enabled:
            with self._database.write() as session:
                session.execute(delete(RateCount).where(RateCount.key == _key(rate, who)))


def _key(rate: Rate, who: str) -> str:
    return digest(f"{rate.what}\n{who}")
