"""Workers for a language's own compiler or runtime. They end when they have long been idle."""

from math import inf
from pathlib import Path
from typing import Any, Protocol

from stepwell import limits
from stepwell._turns import Turns
from stepwell.errors import Unavailable
from stepwell.judge.sandbox.process import WorkerProcess
from stepwell.workers._pool import WorkerPool
from stepwell.workers._process import WorkerFailed, WorkerOutOfMemory, WorkerTimedOut

_START_SECONDS = 120
_IDLE_SECONDS = 600


class Hosted(Protocol):
    """What a module's `start(stack_bytes, *arguments)` gives, inside the worker.

    The worker then gives up every file but these, so it can import nothing more. Threads that
    `start` began would keep their access.
    """

    readable: tuple[str, ...]
    writable: tuple[str, ...]

    def run(self, job: dict[str, Any]) -> object:
        """Called on a thread with room for `stack_bytes` of WebAssembly stack. Gives JSON."""


class Hosts(WorkerPool[WorkerProcess]):
    """A caller already holds its turn in the judge's queue, so none waits here."""

    def __init__(self, module: str, *arguments: Path | str, idle_bytes: float = inf) -> None:
        super().__init__(self._start_one, Turns(0, 0, None), kept=0, idle_seconds=_IDLE_SECONDS)
        self._arguments = (module, *arguments)
        self._idle_bytes = idle_bytes

    def run(
        self,
        job: dict[str, Any],
        seconds: float = limits.SANDBOX_SECONDS,
        cpu_seconds: float = inf,
        memory_bytes: float = inf,
    ) -> Any:
        """Raises WorkerTimedOut or WorkerOutOfMemory at a cap. A job whose worker dies is rerun."""
        for _ in range(2):
            if self.closed:
                raise Unavailable("Stepwell is shutting down. Try again in a moment.")
            worker = self.borrow()
            try:
                return worker.exchange(job, seconds, cpu_seconds, memory_bytes)["outcomes"]
            except (WorkerTimedOut, WorkerOutOfMemory):
                raise
            except WorkerFailed as error:
                cause = error
            finally:
                if worker.resident_bytes() > self._idle_bytes:
                    worker.kill()
                self.give_back(worker)
        raise Unavailable(f"The sandbox stopped twice while running this code: {cause}. Try again.")

    def close(self) -> None:
        """Code that is still running is not waited for."""
        with self._lock:
            super().close()
            for worker in self._workers:
                worker.kill()

    def _start_one(self) -> WorkerProcess:
        try:
            worker = WorkerProcess("host", *self._arguments)
            worker.exchange(None, _START_SECONDS)
        except WorkerFailed as error:
            raise Unavailable(
                f"The sandbox could not start, so no code was run: {error}."
            ) from None
        return worker
