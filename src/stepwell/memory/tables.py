from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKeyConstraint, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from stepwell.db.base import Projection, StudentOwned


class StoredEvent(StudentOwned):
    __tablename__ = "events"
    called = "Items of memory"
    __table_args__ = (
        UniqueConstraint("student_id", "seq"),
        Index(None, "student_id", "position"),
        Index(None, "student_id", "kind", "position"),
        Index(None, "student_id", "problem", "position"),
    )

    id: Mapped[str] = mapped_column(primary_key=True)
    # `seq` is the order of writing and `position` the order of replay. They differ for an event
    # that was corrected or reworded, which is written late but keeps its place.
    seq: Mapped[int]
    position: Mapped[int]
    kind: Mapped[str]
    version: Mapped[int]
    at: Mapped[datetime]
    data: Mapped[dict[str, Any]]
    sentence: Mapped[str]
    skills: Mapped[str]  # "|Python|SQL|"
    problem: Mapped[str | None]


class EventUse(StudentOwned):
    """Where a recalled event was last put to each use."""

    __tablename__ = "event_uses"
    called = "Notes of where an item was used"
    importable = True
    __table_args__ = (
        ForeignKeyConstraint(
            ["student_id", "event_id"], ["events.student_id", "events.id"], ondelete="CASCADE"
        ),
    )

    event_id: Mapped[str] = mapped_column(primary_key=True)
    used_for: Mapped[str] = mapped_column(primary_key=True)
    at: Mapped[datetime]


class ProfileResume(Projection):
    __tablename__ = "profile_resumes"

    name: Mapped[str | None]
    resume: Mapped[dict[str, Any]]
    at: Mapped[datetime]


class ProfileEvidence(Projection):
    __tablename__ = "profile_evidence"

    source: Mapped[str] = mapped_column(primary_key=True)
    skill: Mapped[str] = mapped_column(primary_key=True)
    level: Mapped[str] = mapped_column(primary_key=True)
    quote: Mapped[str]
    at: Mapped[datetime | None]
    expires_at: Mapped[datetime | None]


class ProfileTarget(Projection):
    __tablename__ = "profile_targets"

    id: Mapped[str] = mapped_column(primary_key=True)
    text: Mapped[str] = mapped_column(deferred=True)
    url: Mapped[str | None]
    posting: Mapped[dict[str, Any]]
    at: Mapped[datetime]


class ProfileDispute(Projection):
    __tablename__ = "profile_disputes"

    id: Mapped[str] = mapped_column(primary_key=True)
    claim: Mapped[str]
    skill: Mapped[str]
    alternatives: Mapped[list[str]]
    quote: Mapped[str]
    target_id: Mapped[str | None]
    at: Mapped[datetime]


class ProfilePostingEdits(Projection):
    """A target and an added listing with the same words have one id, and so share their edits."""

    __tablename__ = "profile_posting_edits"

    id: Mapped[str] = mapped_column(primary_key=True)
    edits: Mapped[dict[str, Any]]
