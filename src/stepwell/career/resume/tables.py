"""Saved versions of a student's resume."""

from datetime import datetime
from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from stepwell.db.base import StudentOwned


class ResumeVersion(StudentOwned):
    """`target_id` is empty for the general resume. Only a target's highest `number` can change."""

    __tablename__ = "resume_versions"
    called = "Resume versions"
    # It proves nothing: its badges and verified skills are looked up again whenever it is shown.
    importable = True

    id: Mapped[str] = mapped_column(primary_key=True)
    target_id: Mapped[str]
    target_title: Mapped[str | None]
    number: Mapped[int]
    restored_from: Mapped[int | None]
    created_at: Mapped[datetime]
    draft: Mapped[dict[str, Any]] = mapped_column(deferred=True)
