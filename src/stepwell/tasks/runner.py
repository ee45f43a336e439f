"""Runs background work through DBOS, which is loaded only once there is some.

Stepwell's own tables say what is owed (`Job.owed`), written in the same transaction as the
action. DBOS queues it, runs it in one process, retries it and resumes it after a crash.
`enqueue` only saves waiting for the next sweep, so it never slows or fails a request.
"""

import logging
import queue
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sqlalchemy import URL

if TYPE_CHECKING:
    from stepwell.tasks.durable import DurableQueue

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Job:
    """DBOS stores a key, so it is an id and never a student's text. `run` must bear repeating."""

    run: Callable[[str], None]
    owed: Callable[[], Iterable[str]]
    concurrency: int


class TaskRunner:
    def __init__(self, database_url: URL, executor_id: str, sweep_seconds: float) -> None:
        self._database_url = database_url
        self._executor_id = executor_id
        self._sweep_seconds = sweep_seconds
        self._jobs: Mapping[str, Job] = {}
        self._wanted: queue.SimpleQueue[tuple[str, str] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._dispatch, name="tasks", daemon=True)
        self._stopping = threading.Event()
        self._queue: DurableQueue | None = None

    def start(self, jobs: Mapping[str, Job]) -> None:
        self._jobs = jobs
        self._thread.start()

    def enqueue(self, name: str, key: str) -> None:
        """Call it after the transaction that made the work owed has committed."""
        self._wanted.put((name, key))

    def close(self) -> None:
        self._stopping.set()
        self._wanted.put(None)
        if self._thread.is_alive():
            self._thread.join()
        if self._queue:
            # The database may be the very reason for stopping.
            with suppress(Exception):
                self._queue.clear_out()
            self._queue.close()

    def _durable(self) -> "DurableQueue":
        if self._queue is None:
            from stepwell.tasks.durable import DurableQueue

            self._queue = DurableQueue(self._database_url, self._executor_id, self._jobs)
        return self._queue

    def _dispatch(self) -> None:
        next_sweep = time.monotonic()
        while not self._stopping.is_set():
            try:
                if time.monotonic() >= next_sweep:
                    next_sweep = time.monotonic() + self._sweep_seconds
                    self._sweep()
                with suppress(queue.Empty):
                    if wanted := self._wanted.get(timeout=max(0, next_sweep - time.monotonic())):
                        self._durable().enqueue(*wanted)
            except Exception as error:
                log.warning("Background work waits for the next sweep: %s", type(error).__name__)

    def _sweep(self) -> None:
        owed = set()
        for name, job in self._jobs.items():
            for key in job.owed():
                if self._stopping.is_set():
                    return
                self._durable().enqueue(name, key)
                owed.add((name, key))
        if self._queue:
            self._queue.clear_out(owed)
