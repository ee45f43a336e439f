"""The app's end of a worker process."""

import json
import math
import os
import subprocess
import sys
import threading
import time
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

import stepwell
from stepwell import limits
from stepwell.judge.sandbox.frames import read_frame, write_frame

_START = (
    "import json, sys; sys.path[:] = json.loads(sys.argv[1]);"
    # Given WMI, an x86-64 Python on an Arm laptop would tell wasmtime to load an Arm library.
    "sys.modules['_wmi'] = None;"
    "from stepwell.judge.sandbox.worker import main; main(*sys.argv[2:])"
)
# Some Pythons cannot start, or name their processor, without these. No key is passed on.
_VARIABLES = ("SYSTEMROOT", "PROCESSOR_ARCHITECTURE", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
# Escaping makes the guest's replies longer on their way here.
_FRAME_BYTES = 3 * limits.SANDBOX_REPLY_BYTES
_WATCH_SECONDS = 0.5
_LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 5)
_LAST_LINES = 20
_LINE_BYTES = 500
_EXIT_SECONDS = 5


class WorkerFailed(Exception):
    """The worker died, or sent something that it never would."""

    # The end of its standard error. Kept only from its start, before it has seen anyone's code.
    printed = ""


class WorkerTimedOut(WorkerFailed):
    pass


def _python() -> str:
    """On Windows a virtual environment's python.exe is a launcher, whose memory says nothing."""
    if sys.platform == "win32":
        return str(getattr(sys, "_base_executable", sys.executable))
    return sys.executable


class WorkerProcess:
    def __init__(self, mode: str, *paths: Path) -> None:
        home = str(Path(stepwell.__file__).parents[1])
        # In the app's own order, so that both import the same things.
        search_path = [*([] if home in sys.path else [home]), *filter(None, sys.path)]
        command = [_python(), "-I", "-S", "-c", _START, json.dumps(search_path), mode]
        try:
            self._process = subprocess.Popen(
                [*command, *map(str, paths)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env={name: os.environ[name] for name in _VARIABLES if name in os.environ},
                # Ctrl-C reaches the app alone, which then closes its workers in order.
                process_group=0,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise WorkerFailed(str(error)) from None
        self.pid = self._process.pid
        self._timed_out = False
        self._deadline = math.inf
        self._closed = threading.Event()
        self._printed: deque[bytes] = deque(maxlen=_LAST_LINES)
        self._listener = threading.Thread(target=self._listen, name="sandbox-stderr", daemon=True)
        self._listener.start()
        threading.Thread(target=self._watch, name="sandbox-watch", daemon=True).start()
        # A student's endless loop must not slow other students' pages.
        with suppress(psutil.Error):
            psutil.Process(self.pid).nice(_LOW_PRIORITY)

    def exchange(self, job: object | None, seconds: float) -> dict[str, Any]:
        """Send the job, if any, and wait for a message. On any failure the process is ended."""
        assert self._process.stdin and self._process.stdout
        self._deadline = time.monotonic() + seconds
        try:
            if job is not None:
                write_frame(self._process.stdin, job)
            message: dict[str, Any] = read_frame(self._process.stdout, _FRAME_BYTES)
            if "failed" in message:
                raise WorkerFailed(message["failed"])
        except (EOFError, OSError, ValueError):
            starting = job is None and not self._timed_out
            failure = self._last_words() if starting else WorkerFailed("it stopped")
            self.close()
            raise (WorkerTimedOut("it stopped") if self._timed_out else failure) from None
        except BaseException:
            self.close()
            raise
        finally:
            self._deadline = math.inf
        return message

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def resident_bytes(self) -> int:
        try:
            return psutil.Process(self.pid).memory_info().rss
        except psutil.Error:
            return 0

    def kill(self) -> None:
        """Safe from any thread. The thread that is waiting on the worker then closes it."""
        self._process.kill()

    def close(self) -> None:
        self._closed.set()
        self.kill()
        for pipe in (self._process.stdin, self._process.stdout):
            assert pipe is not None
            with suppress(OSError):
                pipe.close()
        self._process.wait()

    def _listen(self) -> None:
        """Always read, as a worker would hang on a full pipe."""
        assert self._process.stderr
        with self._process.stderr as pipe:
            while line := pipe.readline(_LINE_BYTES):
                self._printed.append(line)

    def _last_words(self) -> WorkerFailed:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_EXIT_SECONDS)
        self.close()
        self._listener.join(_EXIT_SECONDS)
        printed = b"".join(self._printed.copy()).decode(errors="replace").strip()
        saying = f', saying "{printed.splitlines()[-1].strip()}"' if printed else ""
        failure = WorkerFailed(f"it stopped with status {self._process.returncode}{saying}")
        failure.printed = printed
        return failure

    def _watch(self) -> None:
        """One thread for the worker's life, as starting a timer costs more than a small job."""
        while not self._closed.wait(_WATCH_SECONDS):
            if time.monotonic() > self._deadline:
                self._timed_out = True
                self.kill()
