from datetime import datetime
from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from stepwell.db.base import StudentOwned


class OwnProblem(StudentOwned):
    __tablename__ = "own_problems"
    called = "Problems written for you"
    importable = True

    id: Mapped[str] = mapped_column(primary_key=True)
    title: Mapped[str]
    statement: Mapped[str]
    # It holds the reference and the hidden cases, so an export has it only packed.
    problem: Mapped[dict[str, Any] | None] = mapped_column(info={"private": True})
    at: Mapped[datetime]


class CodeDraft(StudentOwned):
    __tablename__ = "code_drafts"
    called = "Code drafts"
    importable = True

    # As `draft_key` gives it: with the language after it, unless that is the problem's own.
    problem_id: Mapped[str] = mapped_column(primary_key=True)
    code: Mapped[str]
    saved_at: Mapped[datetime]
