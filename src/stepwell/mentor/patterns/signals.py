"""What is known about one attempt. Counts only: no keystroke is kept."""

from difflib import SequenceMatcher

from pydantic import BaseModel, Field

from stepwell.judge.problem import Difficulty

WRONG_ANSWER = "Wrong answer"
LONGEST_SITTING_SECONDS = 6 * 3600
MOST_EDITS = 10_000
# Generous enough for a client that counts keystrokes in place of bursts.
MOST_EDITS_A_SECOND = 20


class Effort(BaseModel):
    """What the editor reports. None means unknown, and unknown never becomes a pattern."""

    seconds: float | None = Field(None, gt=0, le=LONGEST_SITTING_SECONDS)
    edits: int | None = None
    pastes: int | None = None


class Signals(BaseModel):
    problem_id: str
    difficulty: Difficulty
    # None in an attempt from when every problem had one language.
    language: str | None = None
    effort: Effort = Effort()
    lines_changed: int | None = None
    solved: bool = False
    parses: bool = True
    passed: int = 0
    total: int = 0
    failed_edges: list[str] = []
    only_edges_fail: bool = False
    error_type: str | None = None
    # The kind of mistake in words, such as "Return inside the loop".
    mistake: str | None = None
    hints_used: int = Field(0, ge=0, le=1_000_000)


def believable_effort(seconds: float | None, edits: int | None, pastes: int | None) -> Effort:
    """One absurd figure discredits the whole report."""
    if seconds is not None and not 0 < seconds <= LONGEST_SITTING_SECONDS:
        return Effort()
    most = MOST_EDITS if seconds is None else min(MOST_EDITS, MOST_EDITS_A_SECOND * (seconds + 1))
    if any(count is not None and not 0 <= count <= most for count in (edits, pastes)):
        return Effort()
    return Effort(seconds=seconds, edits=edits, pastes=pastes)


def lines_changed(before: str, after: str) -> int:
    old, new = _code_lines(before), _code_lines(after)
    # Matching is quadratic at worst; past this size a rough count serves as well.
    if len(old) * len(new) > 40_000:
        return max(len(set(old) - set(new)), len(set(new) - set(old)), abs(len(old) - len(new)))
    return sum(
        max(old_end - old_start, new_end - new_start)
        for change, old_start, old_end, new_start, new_end in SequenceMatcher(
            None, old, new
        ).get_opcodes()
        if change != "equal"
    )


def _code_lines(code: str) -> list[str]:
    return [line.rstrip() for line in code.splitlines() if line.strip()]
