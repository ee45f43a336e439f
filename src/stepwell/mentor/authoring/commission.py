"""Asks the model for a problem, and admits it only once the judge has proved it."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.db.base import new_id
from stepwell.errors import BadInput, Conflict
from stepwell.features.services import Services
from stepwell.judge.check import check_problem
from stepwell.judge.problem import Difficulty, Problem
from stepwell.llm.model import NO_MODEL, MadeBy, ModelFailed
from stepwell.llm.prompt import Prompt
from stepwell.memory.event import Event
from stepwell.mentor.authoring.draft import Draft, problem_from_draft
from stepwell.mentor.hints.spoilers import mostly_reproduces
from stepwell.mentor.library._problems import own_problems
from stepwell.mentor.library._tables import OwnProblem

OWN_PREFIX = "own_"
WRITING_SECONDS = 90.0
NEW_PROBLEMS = Rate("new problems", *limits.NEW_PROBLEMS)
_PROMPT = Prompt(Path(__file__).with_name("problem.txt"))


class ProblemWish(BaseModel):
    skill: str = Field(max_length=limits.SHORT_TEXT_CHARS)
    difficulty: Difficulty = "easy"
    theme: str = Field("", max_length=limits.SHORT_TEXT_CHARS)


class WrittenProblem(BaseModel):
    problem_id: str
    title: str
    difficulty: Difficulty
    made_by: MadeBy = "model"


class ProblemWritten(Event):
    problem_id: str
    title: str
    skill: str

    def sentence(self) -> str:
        return f"Asked for a new problem on {self.skill}, and got {self.title}."

    def about_skills(self) -> Sequence[str]:
        return [self.skill]

    def about_problem(self) -> str:
        return self.problem_id


def writable_skills(services: Services) -> list[str]:
    """Only the bank's own Python topics: a solve is evidence, so it must be of a real skill."""
    python = [problem for problem in services.problems if problem.language == "python"]
    return sorted({skill for problem in python for skill in problem.skills})


def commission_problem(services: Services, student_id: str, wish: ProblemWish) -> WrittenProblem:
    if wish.skill not in (skills := writable_skills(services)):
        raise BadInput(f"Choose one of these skills: {', '.join(skills)}.")
    if not services.llm.available:
        raise Conflict(f"Writing a new problem needs a language model. {NO_MODEL}")
    own = own_problems(services, student_id)
    if len(own) >= limits.OWN_PROBLEMS and services.settings.rate_limits:
        raise Conflict(
            f"You already have {limits.OWN_PROBLEMS} problems of your own. "
            "Forget one on the memory page to make room."
        )
    services.rate_limit(NEW_PROBLEMS, student_id)
    avoid = [each.title for each in (*own, *services.problems) if wish.skill in each.skills]
    problem = _proved_problem(services, student_id, wish, avoid)
    with services.memories.write(student_id) as memory:
        memory.session.add(
            OwnProblem(
                student_id=student_id,
                id=problem.id,
                title=problem.title,
                statement=problem.statement,
                problem=problem.model_dump(mode="json"),
                at=memory.now,
            )
        )
        memory.record(ProblemWritten(problem_id=problem.id, title=problem.title, skill=wish.skill))
    return WrittenProblem(problem_id=problem.id, title=problem.title, difficulty=wish.difficulty)


def _proved_problem(
    services: Services, student_id: str, wish: ProblemWish, avoid: list[str]
) -> Problem:
    id = OWN_PREFIX + new_id()[:12]
    checked = False

    def check(draft: Draft) -> None:
        nonlocal checked
        checked = True
        problem = problem_from_draft(draft, id, wish.skill, wish.difficulty)
        if mostly_reproduces("\n".join([problem.statement, *problem.hints]), problem):
            raise ValueError("The statement or a hint holds the solution's code.")
        if faults := check_problem(services.judge, problem, owner=student_id):
            raise ValueError(" ".join(faults[:2]))

    try:
        draft = services.llm.ask(
            _PROMPT,
            Draft,
            student_id=student_id,
            data={**wish.model_dump(), "avoid": avoid[:20]},
            max_tokens=2000,
            deadline=WRITING_SECONDS,
            cache=False,
            check=check,
        )
    except ModelFailed:
        if checked:
            raise ModelFailed(
                "The model's problem did not pass the judge's checks, so it was not added. "
                "Try again."
            ) from None
        raise
    return problem_from_draft(draft, id, wish.skill, wish.difficulty)
