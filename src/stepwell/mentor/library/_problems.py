"""The problems that one student can open: the bank's, and those written for them alone."""

from typing import Annotated

from pydantic import Field

from stepwell import limits
from stepwell.errors import NotFound
from stepwell.features.services import Services
from stepwell.judge.problem import Problem
from stepwell.memory.memory import Memory
from stepwell.memory.queries import own
from stepwell.mentor.library._tables import OwnProblem

LanguageName = Annotated[
    str | None,
    Field(
        max_length=limits.SHORT_TEXT_CHARS,
        description="One of the problem's `languages`. By default, its `language`.",
    ),
]
MODEL_WRITTEN = "model-written"
_OLDEST_FIRST = own(OwnProblem).order_by(OwnProblem.at)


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
    with services.memories.read(student_id) as memory:
        return problems_written_for(memory)


def problems_written_for(memory: Memory) -> list[Problem]:
    """Oldest first."""
    return [Problem.model_validate(r.problem) for r in memory.rows(_OLDEST_FIRST) if r.problem]
