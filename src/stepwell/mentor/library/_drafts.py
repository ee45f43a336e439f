"""A problem has a draft for each language. `None` stands for the problem's own."""

from sqlalchemy import bindparam, func

from stepwell.memory.memory import Memory
from stepwell.memory.queries import own
from stepwell.mentor.library._tables import CodeDraft

_STARTING_WITH = own(CodeDraft).where(
    func.substr(CodeDraft.problem_id, 1, bindparam("length")) == bindparam("problem")
)


def draft_key(problem_id: str, language: str | None) -> str:
    """An id is a folder's name, so it never holds a slash."""
    return f"{problem_id}/{language}" if language else problem_id


def drafts_of(memory: Memory, problem_id: str) -> list[tuple[str | None, CodeDraft]]:
    rows = memory.rows(_STARTING_WITH, problem=problem_id, length=len(problem_id))
    keys = ((row.problem_id.partition("/"), row) for row in rows)
    return [(language or None, row) for (id, _, language), row in keys if id == problem_id]
