"""Code that a student is still writing."""

from stepwell._saves import refuse_if_stale, version_of
from stepwell.errors import StaleSave
from stepwell.judge.source import checked_code
from stepwell.memory.memory import Memory
from stepwell.mentor.library._drafts import draft_key
from stepwell.mentor.library._tables import CodeDraft
from stepwell.mentor.submissions.attempts import judged_event
from stepwell.mentor.submissions.progress import attempts_at

_LOOKED_BACK = 50


def read_draft(memory: Memory, problem_id: str, language: str | None = None) -> str | None:
    """With no draft, as after an import, the latest attempt is where the student left off.

    Here and below, no `language` means the problem's own.
    """
    if draft := memory.get(CodeDraft, draft_key(problem_id, language)):
        return draft.code
    # One of each language, so that no more events are read than that.
    latest = {row.language: row for row in reversed(attempts_at(memory, problem_id, _LOOKED_BACK))}
    newest_first = sorted(latest.values(), key=lambda row: -row.position)
    attempts = (judged_event(memory, row.id) for row in newest_first)
    return next((each.code for each in attempts if each.other_language == language), None)


def draft_version(memory: Memory, problem_id: str, language: str | None = None) -> str:
    """Attempts play no part, as no save overwrites one. So submitting makes no tab stale."""
    draft = memory.get(CodeDraft, draft_key(problem_id, language))
    return version_of(draft.code if draft else None)


def save_draft(
    memory: Memory,
    problem_id: str,
    code: str,
    version: str | None = None,
    starter: str = "",
    language: str | None = None,
) -> str:
    """Gives the new version."""
    code, key = checked_code(code), draft_key(problem_id, language)
    if draft := memory.get(CodeDraft, key):
        refuse_if_stale(version, draft.code, code, "Your code")
    elif version not in (None, version_of(None)):
        # A tab that was left open must not bring forgotten code back unasked.
        raise StaleSave(
            "The draft that this was typed over has been forgotten, so nothing was saved.",
            stored=read_draft(memory, problem_id, language) or starter,
            version=version_of(None),
        )
    draft = draft or CodeDraft(student_id=memory.student_id, problem_id=key)
    draft.code, draft.saved_at = code, memory.now
    memory.session.add(draft)
    return version_of(code)
