"""The resume that a student is writing."""

from typing import Any

from sqlalchemy.orm import Mapped

from stepwell.db.base import StudentOwned


class WrittenResume(StudentOwned):
    __tablename__ = "written_resumes"
    called = "The resume that you are writing"
    importable = True

    draft: Mapped[dict[str, Any]]
    file_id: Mapped[str | None]
    """The PDF that was last made of it."""
    finished: Mapped[str | None]
    """The version of the draft that that PDF shows."""
