from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from stepwell.db.base import Base


class Bank(Base):
    """How far a student's events have got. It outlives the account, until the bank is deleted."""

    __tablename__ = "hindsight_banks"

    name: Mapped[str] = mapped_column(primary_key=True)
    student_id: Mapped[str | None] = mapped_column(
        ForeignKey("students.id", ondelete="SET NULL"), unique=True
    )
    # The cursor, and a digest of the address that it holds for.
    delivered: Mapped[int] = mapped_column(default=0)
    server: Mapped[str] = mapped_column(default="")
    # Until then, a request whose outcome is unknown may still write to the bank.
    unsettled_until: Mapped[datetime | None]
    sends: Mapped[int] = mapped_column(default=0)
    resting_until: Mapped[datetime | None]


class Erasure(Base):
    """A forgotten event that the bank may still hold."""

    __tablename__ = "hindsight_erasures"

    bank: Mapped[str] = mapped_column(
        ForeignKey("hindsight_banks.name", ondelete="CASCADE"), primary_key=True
    )
    event_id: Mapped[str] = mapped_column(primary_key=True)
    resting_until: Mapped[datetime | None]
