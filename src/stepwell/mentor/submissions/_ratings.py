"""The stored ratings of a student, and the present ratings of problems."""

from collections.abc import Sequence

from sqlalchemy import bindparam, func, select

from stepwell.judge.problem import Problem
from stepwell.memory.memory import Memory
from stepwell.memory.queries import own
from stepwell.mentor.mastery._rating import Rating, problem_rating
from stepwell.mentor.submissions.tables import ProblemStanding, SkillRating

_SOLVED_AT_ONCE = func.count().filter(ProblemStanding.first_try_solved)
_FIRST_TRIES = (
    select(ProblemStanding.problem_id, func.count(), _SOLVED_AT_ONCE)
    .where(ProblemStanding.problem_id.in_(bindparam("problems")))
    .group_by(ProblemStanding.problem_id)
)


def student_ratings(memory: Memory) -> dict[str, Rating]:
    rows = memory.rows(own(SkillRating))
    return {row.skill: Rating(row.value, row.evidence) for row in rows}


def problem_ratings(memory: Memory, problems: Sequence[Problem]) -> dict[str, float]:
    """Corrected by two anonymous counts for each problem: first tries, and those that solved it."""
    rows = memory.run(_FIRST_TRIES, problems=[problem.id for problem in problems])
    counts = {id: (tries, solved) for id, tries, solved in rows}
    return {
        problem.id: problem_rating(problem.difficulty, *counts.get(problem.id, (0, 0)))
        for problem in problems
    }
