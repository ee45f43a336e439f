"""Workers to lend. They start when first needed, and are replaced when they die."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from stepwell._turns import Turns
from stepwell.workers._process import Worker

Kind = TypeVar("Kind", bound=Worker)


class WorkerPool(Generic[Kind]):
    """Thread-safe. `kept` idle workers stay for good, and any others for `idle_seconds`."""

    def __init__(
        self, start: Callable[[], Kind], turns: Turns, *, kept: int, idle_seconds: float = 0
    ) -> None:
        self.turns = turns
        self.closed = False
        self._start, self._kept, self._idle_seconds = start, kept, idle_seconds
        self._lock = threading.RLock()
        self._workers: set[Kind] = set()
        # Each with the time at which it may end, the longest idle first.
        self._idle: dict[Kind, float] = {}
        self._timer: threading.Timer | None = None

    @property
    def pids(self) -> list[int]:
        with self._lock:
            return [worker.pid for worker in self._workers]

    @contextmanager
    def lend(self, owner: str) -> Iterator[Kind]:
        """Waits for the owner's turn."""
        with self.turns.take(owner):
            worker = self.borrow()
            try:
                yield worker
            finally:
                self.give_back(worker)

    def borrow(self) -> Kind:
        """For a caller whose turn it is. The last one used comes first, so that spare ones end."""
        with self._lock:
            while self._idle:
                worker, _ = self._idle.popitem()
                if worker.alive:
                    return worker
                self.retire(worker)
        worker = self._start()
        with self._lock:
            self._workers.add(worker)
        return worker

    def give_back(self, worker: Kind) -> None:
        with self._lock:
            if worker.alive and not self.closed:
                self._idle[worker] = time.monotonic() + self._idle_seconds
                self._end_spare()
                return
        self.retire(worker)

    def retire(self, worker: Kind) -> None:
        worker.close()
        with self._lock:
            self._workers.discard(worker)

    def close(self) -> None:
        """A worker that is lent out ends when it is given back."""
        with self._lock:
            self.closed = True
            if self._timer:
                self._timer.cancel()
            while self._idle:
                self.retire(self._idle.popitem()[0])

    def _end_spare(self) -> None:
        while len(self._idle) > self._kept and not self._timer:
            worker, due = next(iter(self._idle.items()))
            if (left := due - time.monotonic()) > 0:
                self._timer = threading.Timer(left, self._on_timer)
                self._timer.daemon = True
                self._timer.start()
            else:
                del self._idle[worker]
                self.retire(worker)

    def _on_timer(self) -> None:
        with self._lock:
            self._timer = None
            self._end_spare()
