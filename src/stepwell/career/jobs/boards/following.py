"""Each student's own list of boards: the starter list, and their changes to it."""

from itertools import islice

from stepwell import limits
from stepwell.career.jobs.boards.board import (
    Board,
    BoardSource,
    Token,
    starter_boards,
    unnamed_board,
)
from stepwell.career.jobs.sources.enabled import board_sources
from stepwell.career.jobs.tables import BoardChoice
from stepwell.features.services import Services
from stepwell.memory.event import Event, Stamp
from stepwell.memory.memory import Memory


class BoardChosen(Event):
    source: BoardSource
    token: Token
    followed: bool

    def sentence(self) -> str:
        company = unnamed_board(self.source, self.token).company
        return f"{'Started' if self.followed else 'Stopped'} following the job board of {company}."

    def project(self, memory: Memory, stamp: Stamp) -> None:
        board_id = unnamed_board(self.source, self.token).id
        memory.session.merge(
            BoardChoice(student_id=memory.student_id, board_id=board_id, **self.model_dump())
        )


def known_boards(services: Services, memory: Memory) -> dict[str, tuple[Board, bool]]:
    """Each board of a source that is on, and whether the student follows it."""
    known = {key: (board, True) for key, board in services.shared(starter_boards).items()}
    for choice in memory.session.scalars(memory.select(BoardChoice).order_by(BoardChoice.board_id)):
        if choice.board_id in known:
            known[choice.board_id] = known[choice.board_id][0], choice.followed
        elif choice.followed:
            known[choice.board_id] = unnamed_board(choice.source, choice.token), True
    sources = board_sources(services.settings)
    return {key: pair for key, pair in known.items() if pair[0].source in sources}


def followed_boards(services: Services, memory: Memory) -> list[Board]:
    boards = (board for board, followed in known_boards(services, memory).values() if followed)
    return list(islice(boards, limits.JOB_BOARDS))


def choose(memory: Memory, board: Board, *, followed: bool) -> None:
    memory.record(BoardChosen(source=board.source, token=board.token, followed=followed))
