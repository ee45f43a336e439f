"""Reads files in worker processes, so that a bad one costs a worker and never the server."""

import base64
import contextlib
import json
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

import psutil

from stepwell import limits
from stepwell.documents.document import Document
from stepwell.documents.resume.model import Resume
from stepwell.documents.sizes import check_size
from stepwell.documents.worker import receive, send
from stepwell.errors import BadInput, Busy, TooLarge, UnsupportedFile

_ERRORS = {kind.__name__: kind for kind in (BadInput, TooLarge, UnsupportedFile)}
_START = "from stepwell.documents.worker import serve; serve()"
_ADVICE = "Export it again as a simple PDF or DOCX, or paste its text."
_WATCH_SECONDS = 0.02


class _Worker:
    """Time and memory are watched from outside, which works alike on every platform."""

    def __init__(self) -> None:
        # -P keeps the current folder, which may hold anything, off the import path.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.pipe = ThreadPoolExecutor(1, "document-reader")
        self.idle_since = time.monotonic()

    def ask(self, data: bytes, seconds: float, memory: int, **options: int) -> dict[str, Any]:
        reply = self.pipe.submit(self._exchange, json.dumps(options).encode(), data)
        deadline = time.monotonic() + seconds
        while not wait([reply], _WATCH_SECONDS).done:
            if time.monotonic() > deadline:
                raise TooLarge(f"This file took more than {seconds:g} seconds to read. {_ADVICE}")
            if self._memory() > memory:
                raise TooLarge(
                    f"This file needs more than {limits.in_words(memory)} of memory. {_ADVICE}"
                )
        try:
            answer: dict[str, Any] = json.loads(reply.result())
        except (EOFError, OSError):
            raise BadInput(f"This file could not be read, and may be damaged. {_ADVICE}") from None
        return answer

    def _exchange(self, options: bytes, data: bytes) -> bytes:
        assert self.process.stdin and self.process.stdout
        send(self.process.stdin, options, data)
        return receive(self.process.stdout)

    def _family(self) -> list[psutil.Process]:
        # On Windows a virtual environment's python.exe only launches the real one.
        process = psutil.Process(self.process.pid)
        return [process, *(process.children() if sys.platform == "win32" else [])]

    def _memory(self) -> int:
        try:
            return sum(process.memory_info().rss for process in self._family())
        except psutil.Error:
            return 0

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


class DocumentReader:
    """Thread-safe. Workers start when they are first needed, and end when they have been idle."""

    def __init__(
        self,
        workers: int = 2,
        *,
        seconds: float = limits.READ_SECONDS,
        memory_bytes: int = limits.READ_MEMORY_BYTES,
        idle_seconds: float = 300,
    ) -> None:
        self._seconds, self._memory, self._idle_seconds = seconds, memory_bytes, idle_seconds
        self._slots = threading.Semaphore(workers)
        # Scans queue apart, so that a slow one never holds up ordinary files.
        self._ocr_slot = threading.Semaphore(1)
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []
        self._sweep: threading.Timer | None = None
        self._closed = False

    def read(self, data: bytes) -> Document:
        return Document.model_validate(self._ask(data)["document"])

    def read_resume(self, data: bytes) -> tuple[Document, Resume]:
        reply = self._ask(data, as_resume=True)
        return Document.model_validate(reply["document"]), Resume.from_json(reply["resume"])

    def picture(self, data: bytes, number: int) -> bytes:
        """A PNG of one page, counted from 1, of a PDF or an image."""
        return base64.b64decode(self._ask(data, picture=number)["picture"])

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._sweep:
                self._sweep.cancel()
            while self._idle:
                self._idle.pop().stop()

    def _ask(self, data: bytes, **options: int) -> dict[str, Any]:
        check_size(data)
        with self._turn(self._slots), self._worker() as worker:
            reply = worker.ask(data, self._seconds, self._memory, ocr=False, **options)
        if "ocr_wanted" in reply:
            with self._turn(self._ocr_slot):
                # The models are large, so their process is not kept.
                worker = _Worker()
                try:
                    reply = worker.ask(data, limits.OCR_SECONDS, self._memory, ocr=True, **options)
                finally:
                    worker.stop()
        if "error" in reply:
            raise _ERRORS.get(reply["error"], BadInput)(reply["message"])
        return reply

    @contextlib.contextmanager
    def _turn(self, slots: threading.Semaphore) -> Iterator[None]:
        if not slots.acquire(timeout=2 * limits.READ_SECONDS):
            raise Busy("Many files are being read just now. Try again in a moment.", 10)
        try:
            yield
        finally:
            slots.release()

    @contextlib.contextmanager
    def _worker(self) -> Iterator[_Worker]:
        with self._lock:
            while self._idle and self._idle[-1].process.poll() is not None:
                self._idle.pop().stop()
            worker = self._idle.pop() if self._idle else _Worker()
        try:
            yield worker
        except BaseException:
            worker.stop()
            raise
        with self._lock:
            if self._closed:
                worker.stop()
            else:
                worker.idle_since = time.monotonic()
                self._idle.append(worker)
                self._plan_sweep()

    def _plan_sweep(self) -> None:
        if self._idle and self._sweep is None:
            due = self._idle[0].idle_since + self._idle_seconds - time.monotonic()
            self._sweep = threading.Timer(due, self._stop_idle)
            self._sweep.daemon = True
            self._sweep.start()

    def _stop_idle(self) -> None:
        with self._lock:
            while self._idle and time.monotonic() - self._idle[0].idle_since >= self._idle_seconds:
                self._idle.pop(0).stop()
            self._sweep = None
            self._plan_sweep()
