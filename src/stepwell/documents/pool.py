"""Worker processes, shared fairly between students and capped in time and memory."""

import contextlib
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from typing import NamedTuple

import psutil

from stepwell import limits
from stepwell.documents.worker import receive, send
from stepwell.errors import TooLarge
from stepwell.turns import Turns

_START = "from stepwell.documents.worker import serve; serve({niceness})"
_WATCH_SECONDS = 0.02
# The cap is on processor time, as a worker gives way. One that hangs is ended by the clock.
_CLOCK_TIMES = 15


class Cap(NamedTuple):
    seconds: float
    memory_bytes: int
    # For the refusal: what was too much, and what to do about it.
    what: str
    advice: str


class WorkerDied(Exception):
    """Its own words are on the standard error."""


class _Worker:
    """Time and memory are watched from outside, which works alike on every platform."""

    def __init__(self, niceness: int) -> None:
        # -P keeps the current folder, which may hold anything, off the import path.
        command = [sys.executable, "-P", "-c", _START.format(niceness=niceness)]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.pipe = ThreadPoolExecutor(1, "document-reader")
        self.idle_since = time.monotonic()

    def ask(self, request: bytes, cap: Cap) -> bytes:
        seconds_before, _ = self._usage()
        reply = self.pipe.submit(self._exchange, request)
        deadline = time.monotonic() + _CLOCK_TIMES * cap.seconds
        while not wait([reply], _WATCH_SECONDS).done:
            seconds, memory = self._usage()
            if seconds - seconds_before > cap.seconds or time.monotonic() > deadline:
                raise TooLarge(
                    f"{cap.what} took more than {cap.seconds:g} seconds to read. {cap.advice}"
                )
            if memory > cap.memory_bytes:
                most = limits.in_words(cap.memory_bytes)
                raise TooLarge(f"{cap.what} needs more than {most} of memory. {cap.advice}")
        try:
            return reply.result()
        except (EOFError, OSError):
            raise WorkerDied("A worker ended before it had answered.") from None

    def _exchange(self, request: bytes) -> bytes:
        assert self.process.stdin and self.process.stdout
        send(self.process.stdin, request)
        return receive(self.process.stdout)

    def _family(self) -> list[psutil.Process]:
        # On Windows a virtual environment's python.exe only launches the real one.
        process = psutil.Process(self.process.pid)
        return [process, *(process.children() if sys.platform == "win32" else [])]

    def _usage(self) -> tuple[float, int]:
        """Seconds of processor time so far, and bytes of memory now."""
        try:
            family = self._family()
            return (
                sum(sum(process.cpu_times()[:2]) for process in family),
                sum(process.memory_info().rss for process in family),
            )
        except psutil.Error:
            return 0, 0

    def stop(self) -> None:
        if self.process.poll() is None:
            with contextlib.suppress(psutil.Error):
                for process in reversed(self._family()):
                    process.kill()
        self.process.wait()
        self.pipe.shutdown()
        for stream in (self.process.stdin, self.process.stdout):
            with contextlib.suppress(OSError):
                assert stream
                stream.close()


class Pool:
    """Thread-safe. Workers start when they are first needed, and end when they have been idle.

    A student has one worker at most, and those who wait take turns.
    """

    def __init__(self, workers: int, *, niceness: int, idle_seconds: float, kept: int = 0) -> None:
        self._niceness, self._idle_seconds, self._kept = niceness, idle_seconds, kept
        self.turns = Turns(
            workers,
            limits.READ_QUEUE,
            limits.READ_QUEUE_PER_STUDENT,
            places_each=1,
            when_over="What you sent earlier is still being read. Wait for that to end.",
            when_full="Many files are being read just now. Try again in a moment.",
        )
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []
        self._sweep: threading.Timer | None = None
        self._closed = False

    def ask(self, owner: str, request: bytes, cap: Cap) -> bytes:
        with self.turns.take(owner), self._worker() as worker:
            return worker.ask(request, cap)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._sweep:
                self._sweep.cancel()
            while self._idle:
                self._idle.pop().stop()

    @contextlib.contextmanager
    def _worker(self) -> Iterator[_Worker]:
        with self._lock:
            while self._idle and self._idle[-1].process.poll() is not None:
                self._idle.pop().stop()
            worker = self._idle.pop() if self._idle else _Worker(self._niceness)
        try:
            yield worker
        except BaseException:
            worker.stop()
            raise
        with self._lock:
            if self._closed or not self._idle_seconds:
                worker.stop()
            else:
                worker.idle_since = time.monotonic()
                self._idle.append(worker)
                self._plan_sweep()

    def _plan_sweep(self) -> None:
        if len(self._idle) > self._kept and self._sweep is None:
            due = self._idle[0].idle_since + self._idle_seconds - time.monotonic()
            self._sweep = threading.Timer(due, self._stop_idle)
            self._sweep.daemon = True
            self._sweep.start()

    def _stop_idle(self) -> None:
        with self._lock:
            long_ago = time.monotonic() - self._idle_seconds
            while len(self._idle) > self._kept and self._idle[0].idle_since <= long_ago:
                self._idle.pop(0).stop()
            self._sweep = None
            self._plan_sweep()
