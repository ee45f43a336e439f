"""The app's end of a worker. It is watched from outside, which works alike on every platform."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from math import inf
from typing import Any

import psutil

_WATCH_SECONDS = 0.02


class WorkerFailed(Exception):
    """The worker died, or sent something that it never would."""

    # The end of its standard error. Kept only from its start, before it has seen anyone's work.
    printed = ""


class WorkerTimedOut(WorkerFailed):
    pass


class WorkerOutOfMemory(WorkerFailed):
    pass


class Worker:
    """A Python or a `program`, run with `arguments`, that reads `requests` and writes `replies`."""

    def __init__(
        self,
        arguments: list[str],
        env: Mapping[str, str],
        niceness: int,
        program: str | None = None,
        **options: Any,
    ) -> None:
        python = sys.executable
        if sys.platform == "win32" and not program:
            # A virtual environment's python.exe only launches the real one, which is the one to
            # measure and to kill. This variable tells the real one which environment it is in.
            env = {**env, "__PYVENV_LAUNCHER__": python}
            python = getattr(sys, "_base_executable", python)
        self._process = subprocess.Popen(
            [program or python, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=env,
            **options,
        )
        assert self._process.stdin and self._process.stdout
        self.requests, self.replies = self._process.stdin, self._process.stdout
        self.pid = self._process.pid
        self._failure = WorkerFailed
        self._busy = threading.Event()
        # So that one job's cap never ends the next job.
        self._judging = threading.Lock()
        threading.Thread(target=self._watch, name="worker-watch", daemon=True).start()
        # The web process must win the cores. A system that refuses still gets its work done.
        with suppress(psutil.Error, OSError):
            low = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", None) or os.nice(0) + niceness
            psutil.Process(self.pid).nice(low)

    @contextmanager
    def watched(
        self, seconds: float, cpu_seconds: float = inf, memory_bytes: float = inf
    ) -> Iterator[None]:
        """Use the pipes inside this. A worker that passes a cap, or fails in any way, is closed."""
        self._deadline = time.monotonic() + seconds
        self._cpu_seconds, self._cpu_deadline, self._memory_bytes = cpu_seconds, inf, memory_bytes
        self._busy.set()
        try:
            yield
        except BaseException as error:
            self.close()
            if isinstance(error, EOFError | OSError | ValueError):
                raise self._failure("it stopped") from None
            raise
        with self._judging:
            self._busy.clear()

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def resident_bytes(self) -> int:
        with suppress(psutil.Error):
            return psutil.Process(self.pid).memory_info().rss
        return 0

    def kill(self) -> None:
        """Safe from any thread. The thread that is waiting on the worker then closes it."""
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        self.kill()
        # Wakes the watching thread, which then ends.
        self._busy.set()
        for pipe in (self.requests, self.replies):
            with suppress(OSError):
                pipe.close()

    def _watch(self) -> None:
        """One thread for the worker's life, as starting a timer costs more than a small job."""
        while self._busy.wait() and self.alive:
            time.sleep(_WATCH_SECONDS)
            with self._judging, suppress(psutil.Error):
                if self._busy.is_set() and self.alive and (failure := self._overrun()):
                    self._failure = failure
                    self.kill()

    def _overrun(self) -> type[WorkerFailed] | None:
        if time.monotonic() > self._deadline:
            return WorkerTimedOut
        if self.resident_bytes() > self._memory_bytes:
            return WorkerOutOfMemory
        used = sum(psutil.Process(self.pid).cpu_times()[:2])
        # Counted from the first look, so that a short job is never measured at all.
        self._cpu_deadline = min(self._cpu_deadline, used + self._cpu_seconds)
        return WorkerTimedOut if used > self._cpu_deadline else None
