"""The stored ratings of a student, and the present ratings of problems."""

from collections.abc import Sequence

from sqlalchemy import case, func, select

from stepwell.judge.problem import Problem
from stepwell.memory.memory import Memory
from stepwell.mentor.selection.mastery import Rating, problem_rating
from stepwell.mentor.submissions.tables import ProblemStanding, SkillRating


def student_ratings(memory: Memory) -> dict[str, Rating]:
    rows = memory.session.scalars(memory.select(SkillRating))
    return {row.skill: Rating(row.value, row.evidence) for row in rows}


def problem_ratings(memory: Memory, problems: Sequence[Problem]) -> dict[str, float]:
    """Corrected by two anonymous counts for each problem: first tries, and those that solved it."""
    solves = func.sum(case((ProblemStanding.first_try_solved, 1), else_=0))
    rows = memory.session.execute(
        select(ProblemStanding.problem_id, func.count(), solves)
        .where(ProblemStanding.problem_id.in_([problem.id for problem in problems]))
        .group_by(ProblemStanding.problem_id)
    )
    counts = {id: (tries, int(solved)) for id, tries, solved in rows}
    return {
        problem.id: problem_rating(problem.difficulty, *counts.get(problem.id, (0, 0)))
        for problem in problems
    }
