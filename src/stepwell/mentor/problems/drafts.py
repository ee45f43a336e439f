"""Code that a student is still writing."""

from stepwell.judge.source import checked_code
from stepwell.memory.memory import Memory
from stepwell.mentor.problems.tables import CodeDraft
from stepwell.mentor.submissions.attempts import past_attempts


def read_draft(memory: Memory, problem_id: str) -> str | None:
    """With no draft, as after an import, the latest attempt is where the student left off."""
    if draft := memory.get(CodeDraft, problem_id):
        return draft.code
    return next((attempt.code for attempt in past_attempts(memory, problem_id, limit=1)), None)


def save_draft(memory: Memory, problem_id: str, code: str) -> None:
    draft = memory.get(CodeDraft, problem_id)
    draft = draft or CodeDraft(student_id=memory.student_id, problem_id=problem_id)
    draft.code, draft.saved_at = checked_code(code), memory.now
    memory.session.add(draft)
