from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.career.jobs.boards.board import Board, board_at
from stepwell.career.jobs.boards.following import choose, followed_boards, known_boards
from stepwell.career.jobs.boards.saving import save_batch
from stepwell.career.jobs.boards.shelf import Shelf
from stepwell.career.jobs.download import FetchFailed
from stepwell.career.jobs.sources.enabled import board_sources, family_of
from stepwell.career.jobs.sources.source import Ask
from stepwell.career.jobs.tables import CachedBoard, LastSearch
from stepwell.errors import BadInput, Conflict, NotFound
from stepwell.features.request import AppServices, CurrentStudent
from stepwell.features.services import Services
from stepwell.memory.memory import Memory

router = APIRouter(prefix="/job-boards")

_LOOKUPS = Rate("new boards", *limits.PAGE_FETCHES)


class JobBoard(BaseModel):
    id: str
    company: str
    source: str
    followed: bool
    read_at: datetime | None
    error: str | None


class NewJobBoard(BaseModel):
    address: str = Field(max_length=limits.LINK_CHARS)


class JobBoardChoice(BaseModel):
    followed: bool


@router.get("")
def list_job_boards(student: CurrentStudent, services: AppServices) -> list[JobBoard]:
    with services.memories.read(student.id) as memory:
        known = known_boards(services, memory).values()
    states = services.shared(Shelf).states([board for board, _ in known])
    return [
        JobBoard(
            id=board.id,
            company=board.company,
            source=family_of(board.source).title(),
            followed=followed,
            read_at=(state := states.get(board.id, CachedBoard())).read_at,
            error=state.error,
        )
        for board, followed in sorted(known, key=lambda pair: pair[0].company.casefold())
    ]


@router.post("", status_code=204)
def add_job_board(body: NewJobBoard, student: CurrentStudent, services: AppServices) -> None:
    """It is read at once, so a mistyped address is refused and is stored nowhere."""
    board = board_at(body.address)
    with services.memories.read(student.id) as memory:
        board, followed = known_boards(services, memory).get(board.id, (board, False))
        if followed:
            raise Conflict(f"{board.company} is already on your list.")
        if memory.get(LastSearch) is None:
            raise Conflict("Run a search first. Until then, Stepwell calls no job board.")
        _check_room(services, memory)
    services.rate_limit(_LOOKUPS, student.id)
    _read_now(services, board)
    with services.memories.write(student.id) as memory:
        choose(memory, board, followed=True)


@router.put("/{board_id}", status_code=204)
def choose_job_board(
    board_id: Annotated[str, Path(max_length=limits.SHORT_TEXT_CHARS)],
    body: JobBoardChoice,
    student: CurrentStudent,
    services: AppServices,
) -> None:
    with services.memories.write(student.id) as memory:
        known = known_boards(services, memory).get(board_id)
        if known is None:
            raise NotFound("That board is not on your list.")
        board, followed = known
        if body.followed and not followed:
            _check_room(services, memory)
        if body.followed != followed:
            choose(memory, board, followed=body.followed)


def _check_room(services: Services, memory: Memory) -> None:
    if len(followed_boards(services, memory)) >= limits.JOB_BOARDS:
        raise Conflict(f"You follow {limits.JOB_BOARDS} boards, the most allowed. Drop one first.")


def _read_now(services: Services, board: Board) -> None:
    name = family_of(board.source).title()
    source = board_sources(services.settings).get(board.source)
    if source is None:
        raise Conflict(f"{name} is turned off here. Paste the posting instead.")
    try:
        batch = source.fetch(Ask(board.token, services.now(), board.company))
    except FetchFailed as failure:
        raise BadInput(f"{name} could not give that board. {failure}") from None
    save_batch(services.database, board, batch, services.now())
