"""The sandbox's workers. They are kept however long they are idle, unless they swell."""

import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from stepwell import limits
from stepwell._turns import Turns
from stepwell.errors import StepwellError, Unavailable
from stepwell.judge.sandbox.image import CompiledImage
from stepwell.judge.sandbox.process import WorkerProcess
from stepwell.workers._pool import WorkerPool
from stepwell.workers._process import WorkerFailed, WorkerTimedOut

# Deep recursion leaves up to 128 MB of stack resident, and only a new process gives it back.
# On Windows a worker also holds its own copy of the compiled image.
_IDLE_BYTES = (168 if sys.platform == "win32" else 78) * limits.MB
# For the workers that are needed only while both queues are busy.
_SPARE_SECONDS = 60

_log = logging.getLogger(__name__)


def out_of_time(seconds: float) -> Unavailable:
    """The clock depends on the machine's load, so it never decides a verdict."""
    return Unavailable(
        f"The run was stopped after {seconds:g} seconds, with no verdict. "
        "Look for a loop that never ends, then try again."
    )


class Pool(WorkerPool[WorkerProcess]):
    def __init__(
        self,
        image: CompiledImage,
        size: int,
        per_owner: int | None = limits.SANDBOX_QUEUE_PER_STUDENT,
        seconds: float = limits.SANDBOX_SECONDS,
    ) -> None:
        turns = Turns(size, limits.SANDBOX_QUEUE, per_owner)
        super().__init__(image.start_worker, turns, kept=size, idle_seconds=_SPARE_SECONDS)
        self._slow_turns = Turns(size, limits.SANDBOX_QUEUE, per_owner)
        self.size = size
        self.seconds = seconds
        self._image = image

    @contextmanager
    def turn(self, owner: str, *, is_slow: bool = False) -> Iterator["Sandbox"]:
        """One judgement is several jobs, and waits in the queue only once."""
        with (self._slow_turns if is_slow else self.turns).take(owner):
            sandbox = Sandbox(self)
            try:
                yield sandbox
            finally:
                if sandbox.worker:
                    self.give_back(sandbox.worker)

    def warm_up(self) -> None:
        def start_one() -> None:
            try:
                with self.lend(""):
                    pass
            except StepwellError as error:
                if not self.closed:
                    _log.warning("%s", error)

        threading.Thread(target=start_one, name="sandbox-warm-up", daemon=True).start()

    def close(self) -> None:
        """Code that is still running is not waited for."""
        self._image.close()
        with self._lock:
            super().close()
            for worker in self._workers:
                worker.kill()

    def borrow(self) -> WorkerProcess:
        if self.closed:
            raise Unavailable("Stepwell is shutting down. Try again in a moment.")
        return super().borrow()

    def give_back(self, worker: WorkerProcess) -> None:
        if worker.resident_bytes() > _IDLE_BYTES:
            self.retire(worker)
        else:
            super().give_back(worker)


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
                    raise out_of_time(self._pool.seconds) from None
            else:
                return outcomes
        raise Unavailable("The sandbox stopped twice while running this code. Try again.")
