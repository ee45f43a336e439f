"""A fair queue: students take turns, however many runs each has waiting."""

import threading
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager

from stepwell.errors import Busy, RateLimited


class Turns:
    """Lets `places` callers in at once. The owner "" is the app itself, and has no cap.

    An owner may have `per_owner` calls open, of which `places_each` are in.
    """

    def __init__(
        self,
        places: int,
        queue_size: int,
        per_owner: int | None,
        *,
        places_each: int | None = None,
        when_over: str = "Your earlier runs are still going. Wait for them to end.",
        when_full: str = "Too much code is waiting to run. Try again in a few seconds.",
    ) -> None:
        self._places_each = places_each or places
        self._when_over, self._when_full = when_over, when_full
        self._free = places
        self._queue_size = queue_size
        self._per_owner = per_owner
        self._lock = threading.Lock()
        self._waiting: dict[str, deque[threading.Event]] = {}
        self._open: Counter[str] = Counter()
        self._inside: Counter[str] = Counter()

    @property
    def waiting(self) -> int:
        with self._lock:
            return self._count_waiting()

    @contextmanager
    def take(self, owner: str) -> Iterator[None]:
        turn = self._join(owner)
        try:
            turn.wait()
            yield
        finally:
            self._leave(owner, turn)

    def _count_waiting(self) -> int:
        return sum(map(len, self._waiting.values()))

    def _join(self, owner: str) -> threading.Event:
        turn = threading.Event()
        with self._lock:
            if owner and self._per_owner and self._open[owner] >= self._per_owner:
                raise RateLimited(self._when_over, 2)
            if self._free and self._may_enter(owner):
                self._let_in(owner, turn)
            elif self._count_waiting() >= self._queue_size:
                raise Busy(self._when_full, 3)
            else:
                self._waiting.setdefault(owner, deque()).append(turn)
            self._open[owner] += 1
        return turn

    def _leave(self, owner: str, turn: threading.Event) -> None:
        with self._lock:
            self._open -= Counter([owner])
            line = self._waiting.pop(owner, deque())
            if not turn.is_set():
                line.remove(turn)
            if line:
                # Behind everyone else: this owner has just had a turn.
                self._waiting[owner] = line
            if turn.is_set():
                self._free += 1
                self._inside -= Counter([owner])
                self._pass_place_on()

    def _may_enter(self, owner: str) -> bool:
        return not owner or self._inside[owner] < self._places_each

    def _let_in(self, owner: str, turn: threading.Event) -> None:
        self._free -= 1
        self._inside[owner] += 1
        turn.set()

    def _pass_place_on(self) -> None:
        owner = next(filter(self._may_enter, self._waiting), None)
        if owner is None:
            return
        line = self._waiting.pop(owner)
        self._let_in(owner, line.popleft())
        if line:
            self._waiting[owner] = line
