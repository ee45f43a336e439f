from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.features.request import AppServices, CurrentStudent
from stepwell.mentor.hints.guidance import (
    Guidance,
    Hint,
    MentorAnswer,
    ask_mentor,
    give_hint,
    guidance_on,
)

router = APIRouter(prefix="/api", tags=["mentor"])


class HintRequest(BaseModel):
    problem_id: str = Field(max_length=limits.SHORT_TEXT_CHARS)


class MentorQuestion(HintRequest):
    question: str = Field(max_length=limits.NOTE_CHARS)


@router.post("/hints")
def take_hint(request: HintRequest, student: CurrentStudent, services: AppServices) -> Hint:
    """The next rung of the ladder, for the latest attempt. With none yet, the first rung."""
    return give_hint(services, student.id, request.problem_id)


@router.get("/hints")
def list_guidance(
    problem_id: Annotated[str, Query(max_length=limits.SHORT_TEXT_CHARS)],
    student: CurrentStudent,
    services: AppServices,
) -> Guidance:
    return guidance_on(services, student.id, problem_id)


@router.post("/mentor-questions")
def ask(request: MentorQuestion, student: CurrentStudent, services: AppServices) -> MentorAnswer:
    """Ask about the latest attempt's code. It needs a language model."""
    return ask_mentor(services, student.id, request.problem_id, request.question)
