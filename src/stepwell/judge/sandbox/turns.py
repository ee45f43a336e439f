"""A fair queue: students take turns, however many runs each has waiting."""

import threading
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager

from stepwell.errors import Busy, RateLimited


class Turns:
    """Lets `places` callers in at once. The owner "" is the app itself, and has no cap."""

    def __init__(self, places: int, queue_size: int, per_owner: int | None) -> None:
        self._free = places
        self._queue_size = queue_size
        self._per_owner = per_owner
        self._lock = threading.Lock()
        self._waiting: dict[str, deque[threading.Event]] = {}
        self._open: Counter[str] = Counter()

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
                raise RateLimited("Your earlier runs are still going. Wait for them to end.", 2)
            if self._free:
                self._free -= 1
                turn.set()
            elif self._count_waiting() >= self._queue_size:
                raise Busy("Too much code is waiting to run. Try again in a few seconds.", 3)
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
                self._pass_place_on()

    def _pass_place_on(self) -> None:
        if not self._waiting:
            self._free += 1
            return
        owner = next(iter(self._waiting))
        line = self._waiting.pop(owner)
        line.popleft().set()
        if line:
            self._waiting[owner] = line
