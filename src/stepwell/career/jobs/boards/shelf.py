"""The shared cache, held in memory and ready to rank. A board is loaded again when it changes."""

import threading
from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import select

from stepwell.career.jobs.boards.board import ALL_BOARDS, Board
from stepwell.career.jobs.ranking.entry import Entry
from stepwell.career.jobs.stored import load_entries
from stepwell.career.jobs.tables import BoardListing, CachedBoard
from stepwell.features.services import Services

# Past this, a listing whose board cannot be read is not called closed, but is no longer offered.
TRUSTED_FOR = timedelta(days=30)
CLOSED_SHOWN_FOR = timedelta(days=14)


class Shelf:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._loading = threading.Lock()
        self._boards: dict[str, tuple[str | None, list[Entry]]] = {}

    def states(self, boards: Sequence[Board]) -> dict[str, CachedBoard]:
        with self._services.database.read() as session:
            wanted = CachedBoard.id.in_([board.id for board in boards])
            rows = session.scalars(select(CachedBoard).where(wanted).order_by(CachedBoard.id))
            return {row.id: row for row in rows}

    def entries(self, states: dict[str, CachedBoard]) -> list[Entry]:
        """Open listings, and those that closed lately."""
        now = self._services.now()
        read = [s for s in states.values() if s.read_at and s.read_at > now - TRUSTED_FOR]
        with self._loading:
            self._load([s for s in read if self._boards.get(s.id, (None,))[0] != s.revision])
            held = [self._boards[state.id][1] for state in read]
        since = now - CLOSED_SHOWN_FOR
        return [e for entries in held for e in entries if not e.closed_at or e.closed_at > since]

    def _load(self, states: list[CachedBoard]) -> None:
        if not states:
            return
        loaded: dict[str | None, list[Entry]] = {state.id: [] for state in states}
        wanted = BoardListing.board_id.in_(list(loaded))
        run = self._services.worker(ALL_BOARDS)
        for entry in load_entries(self._services.database, BoardListing, wanted, run=run):
            loaded[entry.board_id].append(entry)
        self._boards |= {state.id: (state.revision, loaded[state.id]) for state in states}
