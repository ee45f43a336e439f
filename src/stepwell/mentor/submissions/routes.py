from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.features.request import AppServices, CurrentStudent
from stepwell.mentor.patterns.pattern import Pattern
from stepwell.mentor.submissions.attempts import Attempt, attempts_on, dismiss_in_attempt
from stepwell.mentor.submissions.submit import Submission, submit

router = APIRouter(prefix="/api/submissions", tags=["mentor"])


class Dismissal(BaseModel):
    pattern: Pattern
    reason: str = Field("", max_length=limits.SHORT_TEXT_CHARS)


@router.post("")
def submit_code(submission: Submission, student: CurrentStudent, services: AppServices) -> Attempt:
    return submit(services, student.id, submission)


@router.get("")
def list_attempts(
    problem_id: Annotated[str, Query(max_length=limits.SHORT_TEXT_CHARS)],
    student: CurrentStudent,
    services: AppServices,
    limit: Annotated[int, Query(ge=1, le=200)] = 30,
) -> list[Attempt]:
    """The student's attempts at one problem, newest first."""
    return attempts_on(services, student.id, problem_id, limit)


@router.post("/{attempt_id}/dismissals", status_code=204)
def dismiss(
    attempt_id: str, dismissal: Dismissal, student: CurrentStudent, services: AppServices
) -> None:
    """Say that an attempt did not show a pattern. It then counts towards no weak area."""
    dismiss_in_attempt(services, student.id, attempt_id, dismissal.pattern, dismissal.reason)
