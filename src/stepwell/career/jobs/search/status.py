"""How each source fared."""

from collections.abc import Sequence

from pydantic import BaseModel

from stepwell.career.jobs.boards.board import Board
from stepwell.career.jobs.sources.enabled import family_of
from stepwell.career.jobs.tables import CachedBoard
from stepwell.text import _wording
from stepwell.text._wording import in_prose

_REASONS_TOLD = 3


class JobSourceStatus(BaseModel):
    name: str
    ok: bool
    message: str
    total: int = 0
    pending: int = 0
    failed: int = 0
    skipped: int = 0


def skipped_note(skipped: int) -> str:
    return f" Skipped {_wording.counted(skipped, 'malformed listing')}." if skipped else ""


def board_statuses(
    boards: Sequence[Board], states: dict[str, CachedBoard]
) -> list[JobSourceStatus]:
    families: dict[str, list[CachedBoard]] = {}
    for board in boards:
        if board.id in states:
            families.setdefault(family_of(board.source), []).append(states[board.id])
    return [_status(name, states) for name, states in sorted(families.items())]


def _status(name: str, boards: list[CachedBoard]) -> JobSourceStatus:
    """A source is down only when no board of it answered. Single boards come and go."""
    pending = sum(board.due for board in boards)
    failures: dict[str, list[str]] = {}
    for board in boards:
        if board.error and not board.due:
            failures.setdefault(board.error, []).append(board.company)
    failed = sum(map(len, failures.values()))
    read, skipped = len(boards) - pending - failed, sum(board.skipped for board in boards)
    reasons = sorted(failures.items(), key=lambda item: -len(item[1]))[:_REASONS_TOLD]
    message = (
        f"Read {read} of {_wording.counted(len(boards), 'board')}{' so far' if pending else ''}."
    )
    message += "".join(f" {in_prose(names, most=2)}: {reason}" for reason, names in reasons)
    return JobSourceStatus(
        name=name,
        ok=bool(read or not failed),
        message=message + skipped_note(skipped),
        total=len(boards),
        pending=pending,
        failed=failed,
        skipped=skipped,
    )
