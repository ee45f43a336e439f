"""Where a student stands, read from the projections."""

from collections.abc import Sequence
from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import bindparam

from stepwell.memory.memory import Memory
from stepwell.memory.queries import own
from stepwell.mentor.patterns.pattern import Observation
from stepwell.mentor.patterns.weak_areas import WINDOW
from stepwell.mentor.submissions.tables import ObservedAttempt, ProblemStanding

_RECENT = (
    own(ObservedAttempt)
    .order_by(ObservedAttempt.at.desc(), ObservedAttempt.position.desc())
    .limit(WINDOW)
)
_AT_PROBLEM = (
    own(ObservedAttempt)
    .where(ObservedAttempt.problem_id == bindparam("problem"))
    .order_by(ObservedAttempt.position.desc())
    .limit(bindparam("limit"))
)


class ProblemProgress(BaseModel):
    attempts: int
    solved: bool
    # Those that the solve took or, until there is one, those taken so far.
    hints_used: int
    last_attempt_at: datetime
    review_due_at: datetime | None


def problem_progress(memory: Memory) -> dict[str, ProblemProgress]:
    """By id, for each problem that the student has tried."""
    rows = memory.rows(own(ProblemStanding))
    return {
        row.problem_id: ProblemProgress(
            attempts=row.attempts,
            solved=row.solved_at is not None,
            hints_used=row.solved_with_hints if row.solved_at else row.help_used,
            last_attempt_at=row.latest_at,
            review_due_at=row.review_due_at,
        )
        for row in rows
    }


def recent_attempts(memory: Memory) -> Sequence[ObservedAttempt]:
    """Those that weak areas are drawn from, newest first."""
    return memory.rows(_RECENT)


def attempts_at(memory: Memory, problem_id: str, limit: int) -> Sequence[ObservedAttempt]:
    """Newest first."""
    return memory.rows(_AT_PROBLEM, problem=problem_id, limit=limit) if limit else []


def languages_used(attempts: Sequence[ObservedAttempt]) -> list[str]:
    return list(dict.fromkeys(attempt.language for attempt in attempts if attempt.language))


def observations(attempt: ObservedAttempt) -> list[Observation]:
    return [Observation.model_validate(seen) for seen in attempt.patterns]
