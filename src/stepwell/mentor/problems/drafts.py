"""Code that a student is still writing."""

from stepwell._saves import refuse_if_stale, version_of
from stepwell.errors import StaleSave
from stepwell.judge.source import checked_code
from stepwell.memory.memory import Memory
from stepwell.mentor.library._tables import CodeDraft
from stepwell.mentor.submissions.attempts import past_attempts


def read_draft(memory: Memory, problem_id: str) -> str | None:
    """With no draft, as after an import, the latest attempt is where the student left off."""
    if draft := memory.get(CodeDraft, problem_id):
        return draft.code
    return next((attempt.code for attempt in past_attempts(memory, problem_id, limit=1)), None)


def draft_version(memory: Memory, problem_id: str) -> str:
    """Attempts play no part, as no save overwrites one. So submitting makes no tab stale."""
    draft = memory.get(CodeDraft, problem_id)
    return version_of(draft.code if draft else None)


def save_draft(
    memory: Memory, problem_id: str, code: str, version: str | None = None, starter: str = ""
) -> str:
    """Gives the new version."""
    code = checked_code(code)
    if draft := memory.get(CodeDraft, problem_id):
        refuse_if_stale(version, draft.code, code, "Your code")
    elif version not in (None, version_of(None)):
        # A tab that was left open must not bring forgotten code back unasked.
        raise StaleSave(
            "The draft that this was typed over has been forgotten, so nothing was saved.",
            stored=read_draft(memory, problem_id) or starter,
            version=version_of(None),
        )
    draft = draft or CodeDraft(student_id=memory.student_id, problem_id=problem_id)
    draft.code, draft.saved_at = code, memory.now
    memory.session.add(draft)
    return version_of(code)
