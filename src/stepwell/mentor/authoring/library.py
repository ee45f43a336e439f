"""The problems that one student can open: the bank's, and those written for them alone."""

from stepwell.errors import NotFound
from stepwell.features.services import Services
from stepwell.judge.problem import Problem
from stepwell.mentor.authoring.tables import OwnProblem


def find_problem(services: Services, student_id: str, id: str) -> Problem:
    try:
        return services.problems.get(id)
    except NotFound:
        with services.memories.read(student_id) as memory:
            row = memory.get(OwnProblem, id)
            if row is None or row.problem is None:
                raise
            return Problem.model_validate(row.problem)


def own_problems(services: Services, student_id: str) -> list[Problem]:
    """Oldest first."""
    with services.memories.read(student_id) as memory:
        rows = memory.session.scalars(memory.select(OwnProblem).order_by(OwnProblem.at))
        return [Problem.model_validate(row.problem) for row in rows if row.problem]
