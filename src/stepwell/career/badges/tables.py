from datetime import datetime
from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from stepwell.db.base import Base, StudentOwned


class Badge(StudentOwned):
    __tablename__ = "badges"
    called = "Badges"
    importable = True

    # Random, so only those who are given a badge can ask about it.
    id: Mapped[str] = mapped_column(primary_key=True, unique=True)
    interview_id: Mapped[str]
    event_id: Mapped[str]
    facts: Mapped[dict[str, Any]]
    origin: Mapped[str]
    institution: Mapped[str | None]
    credential: Mapped[str]
    expires_at: Mapped[datetime]
    shared: Mapped[bool] = mapped_column(default=False)
    revoked_at: Mapped[datetime | None]
    revoked_because: Mapped[str | None]


class Revocation(Base):
    """It names nobody and outlives the badge, which an older export could otherwise bring back."""

    __tablename__ = "revocations"

    badge_id: Mapped[str] = mapped_column(primary_key=True)
    at: Mapped[datetime]


class SigningKey(Base):
    """In the database, so that every process and every backup has it."""

    __tablename__ = "signing_keys"

    name: Mapped[str] = mapped_column(primary_key=True)
    private_pem: Mapped[str]
