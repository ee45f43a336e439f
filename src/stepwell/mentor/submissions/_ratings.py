"""The stored ratings of a student, and the present ratings of problems."""

from collections.abc import Sequence

from sqlalchemy import bindparam, case, func, select

from stepwell.judge.problem import Problem
from stepwell.memory.memory import Memory
from stepwell.memory.queries import own
from stepwell.mentor.mastery._rating import Rating, problem_rating
from stepwell.mentor.submissions.tables import ProblemStanding, SkillRating

_FIRST_TRIES = select(
    ProblemStanding.problem_id,
    func.count(),
    func.sum(case((ProblemStanding.first_try_solved, 1), else_=0)),
).group_by(ProblemStanding.problem_id)
_FIRST_TRIES_AT_ONE = _FIRST_TRIES.where(ProblemStanding.problem_id == bindparam("problem"))


def student_ratings(memory: Memory) -> dict[str, Rating]:
    rows = memory.rows(own(SkillRating))
    return {row.skill: Rating(row.value, row.evidence) for row in rows}


def problem_ratings(memory: Memory, problems: Sequence[Problem]) -> dict[str, float]:
    """Corrected by two anonymous counts for each problem: first tries, and those that solved it."""
    if len(problems) == 1:
        rows = memory.run(_FIRST_TRIES_AT_ONE, problem=problems[0].id)
    else:
        rows = memory.run(_FIRST_TRIES)
    counts = {id: (tries, int(solved)) for id, tries, solved in rows}
    return {
        problem.id: problem_rating(problem.difficulty, *counts.get(problem.id, (0, 0)))
        for problem in problems
    }
