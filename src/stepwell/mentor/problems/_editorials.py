"""A problem's editorial, which opens after a solve or on giving up."""

from pydantic import BaseModel

from stepwell.errors import Forbidden
from stepwell.features.services import Services
from stepwell.judge.problem import Problem
from stepwell.memory.memory import Memory
from stepwell.mentor.library._problems import find_problem
from stepwell.mentor.submissions._help import gave_up
from stepwell.mentor.submissions.events import GaveUp
from stepwell.mentor.submissions.tables import ProblemStanding


class Editorial(BaseModel):
    text: str
    """Markdown."""


def editorial_is_open(memory: Memory, problem_id: str) -> bool:
    standing = memory.get(ProblemStanding, problem_id)
    return bool(standing and standing.solved_at) or gave_up(memory, problem_id)


def editorial_of(problem: Problem) -> str:
    """A problem with none of its own gets one from its hints and its wrong solutions."""
    if problem.editorial:
        return problem.editorial
    cost = f" The reference solution takes {problem.growth} time." if problem.growth else ""
    parts = {
        "The idea": problem.concept,
        "The better way": problem.hints[-1] + cost if len(problem.hints) > 2 else None,
        "Usual mistakes": "\n".join(f"- {wrong.mistake}" for wrong in problem.wrong),
    }
    return "\n\n".join(f"## {heading}\n\n{text}" for heading, text in parts.items() if text)


def read_editorial(services: Services, student_id: str, problem_id: str) -> Editorial:
    problem = find_problem(services, student_id, problem_id)
    with services.memories.read(student_id) as memory:
        if not editorial_is_open(memory, problem.id):
            raise Forbidden("The editorial opens when you have solved the problem, or given up.")
    return _shown(problem)


def give_up(services: Services, student_id: str, problem_id: str) -> Editorial:
    """Giving up twice, after a solve, or with nothing to read, records nothing."""
    problem = find_problem(services, student_id, problem_id)
    with services.memories.write(student_id) as memory:
        if editorial_of(problem) and not editorial_is_open(memory, problem.id):
            standing = memory.get(ProblemStanding, problem.id)
            memory.record(
                GaveUp(
                    problem_id=problem.id,
                    title=problem.title,
                    topics=services.judge.languages.topics_of(problem),
                    attempts=standing.attempts if standing else 0,
                )
            )
    return _shown(problem)


def _shown(problem: Problem) -> Editorial:
    return Editorial(text=editorial_of(problem) or "This problem's author wrote no editorial.")
