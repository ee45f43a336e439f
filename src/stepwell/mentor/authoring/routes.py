from fastapi import APIRouter
from pydantic import BaseModel

from stepwell.features.request import AppServices, CurrentStudent
from stepwell.mentor.authoring.commission import (
    ProblemWish,
    WrittenProblem,
    commission_problem,
    writable_skills,
)

router = APIRouter(prefix="/api/own-problems", tags=["mentor"])


class WritingOptions(BaseModel):
    available: bool
    skills: list[str]


@router.get("/options")
def writing_options(_student: CurrentStudent, services: AppServices) -> WritingOptions:
    return WritingOptions(available=services.llm.available, skills=writable_skills(services))


@router.post("", status_code=201)
def write_problem(
    wish: ProblemWish, student: CurrentStudent, services: AppServices
) -> WrittenProblem:
    """Have the language model write a problem that only this student sees."""
    return commission_problem(services, student.id, wish)
