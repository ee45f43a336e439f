"""How a student did in the work that was set, and in nothing else."""

from datetime import datetime
from typing import TypedDict

from sqlalchemy import select

from stepwell.college._tables import Assignment, Membership
from stepwell.memory.memory import Memory
from stepwell.mentor.submissions.tables import ProblemStanding
from stepwell.plan.assessments._tables import Assessment


class WorkDone(TypedDict):
    # In ISO 8601, and None until all of it is done.
    finished_at: str | None
    marks: float
    out_of: float
    # Questions and problems, counted from 1. Those that were missed include the blank.
    right: list[int]
    missed: list[int]
    starts: int


def work_of(memory: Memory, membership: Membership) -> dict[str, WorkDone]:
    """By assignment. What the card has as finished is not read again."""
    cohort_id, known = membership.cohort_id, membership.work
    assigned = memory.session.scalars(select(Assignment).filter_by(cohort_id=cohort_id)).all()
    found: dict[str, WorkDone | None] = {}
    for each in assigned:
        if (held := known.get(each.id)) and held["finished_at"]:
            found[each.id] = held
        elif each.problems:
            found[each.id] = _problems(memory, each)
        else:
            found[each.id] = _paper(memory, each, membership.starts.get(each.id, 1))
    return {id_: work for id_, work in found.items() if work}


def _problems(memory: Memory, assignment: Assignment) -> WorkDone | None:
    solved: dict[int, datetime] = {}
    missed = []
    for number, problem in enumerate(assignment.problems, 1):
        standing = memory.get(ProblemStanding, problem["id"])
        if standing and standing.solved_at:
            solved[number] = max(standing.solved_at, assignment.set_at)
        # A failure from before it was set is the student's own business.
        elif standing and standing.latest_at >= assignment.set_at:
            missed.append(number)
    if not (solved or missed):
        return None
    is_whole = len(solved) == len(assignment.problems)
    return WorkDone(
        finished_at=max(solved.values()).isoformat() if is_whole else None,
        marks=len(solved),
        out_of=len(assignment.problems),
        right=list(solved),
        missed=missed,
        starts=1,
    )


def _paper(memory: Memory, assignment: Assignment, starts: int) -> WorkDone | None:
    row = memory.get(Assessment, assignment.id)
    if not (row and row.ended_at):
        return None
    marked = [item.is_right for item in row.paper.items]
    return WorkDone(
        finished_at=row.ended_at.isoformat(),
        marks=row.marks or 0,
        out_of=row.out_of or 0,
        right=[number for number, is_right in enumerate(marked, 1) if is_right],
        missed=[number for number, is_right in enumerate(marked, 1) if not is_right],
        starts=starts,
    )
