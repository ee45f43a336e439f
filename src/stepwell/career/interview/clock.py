"""An exam's time limit."""

from datetime import datetime, timedelta

from sqlalchemy import select

from stepwell.career.interview.paper import seconds_allowed
from stepwell.career.interview.tables import ExtraTime, Interview
from stepwell.memory.memory import Memory
from stepwell.memory.queries import STUDENT

# An answer sent at the last second is still on its way when the clock stops.
_GRACE = timedelta(seconds=10)
_UNENDED = (
    select(Interview.id, Interview.title, Interview.deadline)
    .where(Interview.student_id == STUDENT, Interview.is_exam, Interview.ended_at.is_(None))
    .order_by(Interview.deadline)
)


def set_deadline(exam: Interview, extra: int) -> None:
    paper = [exam.question(number) for number in range(1, len(exam.paper) + 1)]
    exam.deadline = exam.started_at + timedelta(seconds=seconds_allowed(paper, extra))
    exam.due_at = exam.deadline + _GRACE


def extend(exam: Interview, time: timedelta) -> None:
    assert exam.deadline
    exam.deadline += time
    exam.due_at = exam.deadline + _GRACE


def has_run_out(interview: Interview, now: datetime) -> bool:
    return (
        interview.ended_at is None
        and interview.deadline is not None
        and now >= interview.deadline + _GRACE
    )


def running_exam(memory: Memory) -> tuple[str, str, datetime] | None:
    """The id, title and deadline of the one that ends soonest."""
    rows = ((id_, title, ends) for id_, title, ends in memory.run(_UNENDED) if ends > memory.now)
    return next(rows, None)


def extra_percent(memory: Memory) -> int:
    granted = memory.get(ExtraTime)
    return granted.percent if granted else 0


def grant_extra_time(memory: Memory, percent: int) -> None:
    """An exam that is under way can gain time by this, but never lose it."""
    memory.session.merge(ExtraTime(student_id=memory.student_id, percent=percent))
    under_way = memory.select(Interview).where(Interview.is_exam, Interview.ended_at.is_(None))
    for exam in memory.session.scalars(under_way):
        if exam.deadline and exam.due_at and not has_run_out(exam, memory.now):
            before = exam.deadline, exam.due_at
            set_deadline(exam, percent)
            exam.deadline, exam.due_at = max(before, (exam.deadline, exam.due_at))
