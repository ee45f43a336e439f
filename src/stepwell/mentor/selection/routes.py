from fastapi import APIRouter

from stepwell.features.request import AppServices, CurrentStudent
from stepwell.mentor.library._problems import problems_written_for
from stepwell.mentor.selection.choice import NextProblem
from stepwell.mentor.selection.suggest import suggest_problem

router = APIRouter(prefix="/api", tags=["mentor"])


@router.get("/next-problem")
def next_problem(student: CurrentStudent, services: AppServices) -> NextProblem:
    with services.memories.read(student.id) as memory:
        return suggest_problem(memory, [*services.problems, *problems_written_for(memory)])
