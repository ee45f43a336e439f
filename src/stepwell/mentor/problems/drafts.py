"""Code that a student is still writing."""

from stepwell.judge.source import checked_code
from stepwell.memory.memory import Memory
from stepwell.mentor.problems.tables import CodeDraft


def read_draft(memory: Memory, problem_id: str) -> str | None:
    draft = memory.get(CodeDraft, problem_id)
    return draft.code if draft else None


def save_draft(memory: Memory, problem_id: str, code: str) -> None:
    memory.session.merge(
        CodeDraft(
            student_id=memory.student_id,
            problem_id=problem_id,
            code=checked_code(code),
            saved_at=memory.now,
        )
    )
