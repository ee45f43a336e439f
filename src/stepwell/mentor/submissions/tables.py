"""Projections of a student's attempts. Each is read through an index, a few rows at a time."""

from datetime import datetime
from typing import Any

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from stepwell.db.base import Projection


class PracticeTotals(Projection):
    __tablename__ = "practice_totals"

    submissions: Mapped[int]
    # Submissions and imported patterns together.
    observed: Mapped[int]


class ObservedAttempt(Projection):
    """One attempt without its code. An imported pattern has no problem and no signals."""

    __tablename__ = "observed_attempts"
    __table_args__ = (
        Index(None, "student_id", "at", "position"),
        Index(None, "student_id", "problem_id", "position"),
    )

    id: Mapped[str] = mapped_column(primary_key=True)
    at: Mapped[datetime]
    position: Mapped[int]
    day: Mapped[str]
    problem_id: Mapped[str | None]
    title: Mapped[str | None]
    prerequisite: Mapped[str | None]
    signals: Mapped[dict[str, Any] | None]
    # Without those that the student dismissed.
    patterns: Mapped[list[dict[str, Any]]]

    @property
    def solved(self) -> bool:
        return bool(self.signals and self.signals.get("solved"))

    @property
    def language(self) -> str | None:
        return self.signals.get("language") if self.signals else None

    @property
    def mistake(self) -> str | None:
        return self.signals.get("mistake") if self.signals else None


class ProblemStanding(Projection):
    __tablename__ = "problem_standings"
    __table_args__ = (Index(None, "problem_id", "first_try_solved"),)

    problem_id: Mapped[str] = mapped_column(primary_key=True)
    attempts: Mapped[int]
    first_try_solved: Mapped[bool]
    latest_attempt_id: Mapped[str]
    latest_at: Mapped[datetime]
    # Since the last solve.
    failures: Mapped[int]
    hint_level: Mapped[int]
    questions: Mapped[int]
    hinted_attempt_id: Mapped[str | None]
    # Of the first solve, or the latest review.
    solved_at: Mapped[datetime | None]
    solved_with_hints: Mapped[int]
    review_card: Mapped[str | None]
    review_due_at: Mapped[datetime | None]
    # Whether it is solved in each language tried. "" is the problem's own, and so is no value.
    languages: Mapped[dict[str, Any] | None]

    @property
    def help_used(self) -> int:
        return self.hint_level + self.questions


class SkillRating(Projection):
    __tablename__ = "skill_ratings"

    skill: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[float]
    evidence: Mapped[float]
    tried: Mapped[int]
    solved: Mapped[int]


class PracticeDay(Projection):
    __tablename__ = "practice_days"

    day: Mapped[str] = mapped_column(primary_key=True)
    attempts: Mapped[int]
    solves: Mapped[int]
    patterns: Mapped[dict[str, Any]]
    mistakes: Mapped[dict[str, Any]]


class Stumble(Projection):
    """The latest time that one kind of edge, misconception or error came up on a problem."""

    __tablename__ = "stumbles"

    kind: Mapped[str] = mapped_column(primary_key=True)
    problem_id: Mapped[str] = mapped_column(primary_key=True)
    title: Mapped[str]
    wording: Mapped[str]
    attempt_id: Mapped[str]
    at: Mapped[datetime]
