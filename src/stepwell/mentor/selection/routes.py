from fastapi import APIRouter

from stepwell.features.request import AppServices, CurrentStudent
from stepwell.mentor.authoring.library import own_problems
from stepwell.mentor.selection.choice import NextProblem
from stepwell.mentor.selection.suggest import suggest_problem

router = APIRouter(prefix="/api", tags=["mentor"])


@router.get("/next-problem")
def next_problem(student: CurrentStudent, services: AppServices) -> NextProblem:
    problems = [*services.problems, *own_problems(services, student.id)]
    with services.memories.read(student.id) as memory:
        return suggest_problem(memory, problems)
