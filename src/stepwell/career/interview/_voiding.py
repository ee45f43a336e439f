"""An exam that staff voided counts as an attempt, and towards nothing else."""

from stepwell.career.badges.issuing import revoke
from stepwell.career.badges.tables import Badge
from stepwell.career.interview._events import ExamVoided
from stepwell.career.interview.finishing import end, find_interview, settle
from stepwell.career.interview.tables import Interview
from stepwell.features._apart import run_apart
from stepwell.features.services import Services
from stepwell.memory.memory import Memory


def void(memory: Memory, exam: Interview, reason: str) -> None:
    """Call `settle_voided` once this is committed."""
    exam.voided_because = reason
    if exam.ended_at is None:
        end(exam, memory.now)
    earned = memory.select(Badge).filter_by(interview_id=exam.id)
    for badge in memory.session.scalars(earned).all():
        revoke(memory, badge, f"Staff voided the attempt: {reason}")


def settle_voided(services: Services, exam: Interview) -> None:
    if exam.event_id:
        run_apart(_unsay, services, exam.student_id, exam.id)
    else:
        settle(services, exam)


def _unsay(services: Services, student_id: str, interview_id: str) -> None:
    """Its result has shaped the roadmap and readiness, so history is replayed without it."""

    def change(memory: Memory) -> None:
        exam = find_interview(memory, interview_id)
        if exam.event_id:
            exam.event_id = memory.replace(exam.event_id, ExamVoided.of(exam)).id
            memory.rebuild()

    services.memories.revise(student_id, change)
