from datetime import datetime
from typing import Any

from sqlalchemy import false
from sqlalchemy.orm import Mapped, mapped_column

from stepwell.career.questions._question import Question
from stepwell.db.base import Base, StudentOwned, new_id

# With more of its answers already shown, an exam could be passed from memory of them.
MOST_TOLD = 2


class Interview(StudentOwned):
    """One sitting. An exam has no marks until it has ended, so there are none to leak."""

    __tablename__ = "interviews"
    called = "Interviews"
    importable = True

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    skill: Mapped[str]
    title: Mapped[str]
    is_exam: Mapped[bool]
    generated: Mapped[bool]
    attempt: Mapped[int]
    student_name: Mapped[str]
    origin: Mapped[str]
    # The questions with their keys, as drawn, so that editing a bank cannot change a sitting.
    # An imported sitting that has ended has only each question's id and text.
    paper: Mapped[list[dict[str, Any]]] = mapped_column(info={"private": True})
    # The ids of those that an earlier sitting had shown.
    repeats: Mapped[list[str]] = mapped_column(info={"private": True})
    answers: Mapped[list[str]] = mapped_column(default=list)

    started_at: Mapped[datetime]
    deadline: Mapped[datetime | None]
    ended_at: Mapped[datetime | None]

    proctored: Mapped[bool]
    left_tab: Mapped[int] = mapped_column(default=0)
    left_full_screen: Mapped[int] = mapped_column(default=0)
    pastes: Mapped[int] = mapped_column(default=0)

    review: Mapped[list[dict[str, Any]]] = mapped_column(default=list)
    score: Mapped[int | None]
    # When the background task should next end or mark this exam. None once it is marked.
    due_at: Mapped[datetime | None] = mapped_column(index=True)
    marking_failures: Mapped[int] = mapped_column(default=0)
    marking_problem: Mapped[str | None]
    event_id: Mapped[str | None]
    # A pass that came in a file, with no badge that this installation signed.
    imported: Mapped[bool] = mapped_column(default=False, server_default=false())
    # From a private bank, so its answers were not shown.
    private: Mapped[bool] = mapped_column(default=False, server_default=false())
    # How many of its questions had had their answers shown. None if that was not counted.
    told: Mapped[int | None]
    # The institution, for an exam in a sitting that its staff opened.
    supervised_by: Mapped[str | None]
    voided_because: Mapped[str | None]

    @property
    def earns_badge(self) -> bool:
        return self.is_exam and (self.told or 0) <= MOST_TOLD and not self.voided_because

    def question(self, number: int) -> Question:
        return Question.model_validate(self.paper[number - 1])

    @property
    def shown(self) -> int:
        """How many questions the student has seen, which is also the number of the latest."""
        return min(len(self.answers) + 1, len(self.paper))


class PastAttempt(Base):
    """An exam of a deleted account that the college had made. It has no answers or score."""

    __tablename__ = "past_attempts"

    # Digests, of the username and of the sitting's id.
    holder: Mapped[str] = mapped_column(primary_key=True)
    sitting: Mapped[str] = mapped_column(primary_key=True)
    skill: Mapped[str]
    ended_at: Mapped[datetime]
    asked: Mapped[list[str]]
    told: Mapped[list[str]]


class ExtraTime(StudentOwned):
    __tablename__ = "extra_time"
    called = "Extra time in exams"
    left_behind = "Only whoever runs this Stepwell can grant it. Ask them again."

    percent: Mapped[int]
