"""The pool of workers. They start when first needed, and are replaced when they die or swell."""

import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from stepwell import limits
from stepwell.errors import StepwellError, Unavailable
from stepwell.judge.sandbox.image import CompiledImage
from stepwell.judge.sandbox.process import WorkerFailed, WorkerProcess, WorkerTimedOut
from stepwell.turns import Turns

# Deep recursion leaves up to 128 MB of stack resident, and only a new process gives it back.
# On Windows a worker also holds its own copy of the compiled image.
_IDLE_BYTES = (168 if sys.platform == "win32" else 78) * limits.MB

_log = logging.getLogger(__name__)


class Pool:
    def __init__(
        self,
        image: CompiledImage,
        size: int,
        per_owner: int | None = limits.SANDBOX_QUEUE_PER_STUDENT,
        seconds: float = limits.SANDBOX_SECONDS,
    ) -> None:
        self.size = size
        self.turns = Turns(size, limits.SANDBOX_QUEUE, per_owner)
        self._image = image
        self.seconds = seconds
        self._lock = threading.Lock()
        self._workers: set[WorkerProcess] = set()
        self._idle: list[WorkerProcess] = []
        self.closed = False

    @property
    def pids(self) -> list[int]:
        with self._lock:
            return [worker.pid for worker in self._workers]

    @contextmanager
    def turn(self, owner: str) -> Iterator["Sandbox"]:
        """One judgement is several jobs, and waits in the queue only once."""
        with self.turns.take(owner):
            sandbox = Sandbox(self)
            try:
                yield sandbox
            finally:
                if sandbox.worker:
                    self._give_back(sandbox.worker)

    def warm_up(self) -> None:
        def start_one() -> None:
            try:
                with self.turns.take(""):
                    self._give_back(self.borrow())
            except StepwellError as error:
                if not self.closed:
                    _log.warning("%s", error)

        threading.Thread(target=start_one, name="sandbox-warm-up", daemon=True).start()

    def close(self) -> None:
        self._image.close()
        with self._lock:
            self.closed = True
            idle, self._idle = self._idle, []
            for worker in self._workers:
                worker.kill()
        for worker in idle:
            self.retire(worker)

    def borrow(self) -> WorkerProcess:
        with self._lock:
            if self.closed:
                raise Unavailable("Stepwell is shutting down. Try again in a moment.")
            worker = self._idle.pop() if self._idle else None
        if worker is None:
            worker = self._image.start_worker()
            with self._lock:
                self._workers.add(worker)
        elif not worker.alive:
            self.retire(worker)
            return self.borrow()
        return worker

    def _give_back(self, worker: WorkerProcess) -> None:
        keep = worker.alive and worker.resident_bytes() <= _IDLE_BYTES
        with self._lock:
            if keep and not self.closed:
                self._idle.append(worker)
                return
        self.retire(worker)

    def retire(self, worker: WorkerProcess) -> None:
        worker.close()
        with self._lock:
            self._workers.discard(worker)


class Sandbox:
    """One caller's use of a worker."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self.worker: WorkerProcess | None = None

    def run(self, job: dict[str, Any]) -> list[Any]:
        """A job leaves nothing behind, so one whose worker dies is simply run again."""
        for _ in range(2):
            self.worker = self.worker or self._pool.borrow()
            try:
                outcomes: list[Any] = self.worker.exchange(job, self._pool.seconds)["outcomes"]
            except WorkerFailed as error:
                if not self._pool.closed:
                    _log.warning("A sandbox worker was lost: %s", error)
                self._pool.retire(self.worker)
                self.worker = None
                if isinstance(error, WorkerTimedOut):
                    # The clock depends on the machine's load, so it never decides a verdict.
                    raise Unavailable(
                        f"The run was stopped after {self._pool.seconds:g} seconds, with no "
                        "verdict. Look for a loop that never ends, then try again."
                    ) from None
            else:
                return outcomes
        raise Unavailable("The sandbox stopped twice while running this code. Try again.")
