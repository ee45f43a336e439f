from fastapi import APIRouter

from stepwell.features.request import AppServices, CurrentStudent
from stepwell.mentor.selection.choice import NextProblem
from stepwell.mentor.selection.suggest import next_problem_for

router = APIRouter(prefix="/api", tags=["mentor"])


@router.get("/next-problem")
def next_problem(student: CurrentStudent, services: AppServices) -> NextProblem:
    return next_problem_for(services, student.id)
