from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from stepwell.db.base import StudentOwned


class CodeDraft(StudentOwned):
    __tablename__ = "code_drafts"
    called = "Code drafts"
    importable = True

    problem_id: Mapped[str] = mapped_column(primary_key=True)
    code: Mapped[str]
    saved_at: Mapped[datetime]
