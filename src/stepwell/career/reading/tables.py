"""The uploaded file, and where its reading stands."""

from datetime import datetime
from typing import Any

from sqlalchemy import LargeBinary
from sqlalchemy.orm import Mapped, mapped_column

from stepwell.db.base import Projection, StudentOwned


class ResumeFile(StudentOwned):
    """The latest upload only. Its id is its SHA-256."""

    __tablename__ = "resume_files"
    called = "Resume file"
    importable = True

    id: Mapped[str] = mapped_column(primary_key=True)
    filename: Mapped[str]
    kind: Mapped[str]
    pages: Mapped[int]
    text: Mapped[str]
    warnings: Mapped[list[str]]
    data: Mapped[bytes] = mapped_column(LargeBinary, deferred=True)


class ResumeReading(Projection):
    """The profile's resume is `as_read` with the corrections (`merge.Save`) applied in order."""

    __tablename__ = "resume_readings"

    file_id: Mapped[str | None]
    as_read: Mapped[dict[str, Any] | None]
    corrections: Mapped[list[dict[str, Any]]]
    read_at: Mapped[datetime | None]
