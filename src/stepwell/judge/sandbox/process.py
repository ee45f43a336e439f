"""The app's end of a sandbox worker, which is told no secret and is not trusted."""

import json
import os
import subprocess
import sys
import threading
from collections import deque
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import Any

import stepwell
from stepwell import limits
from stepwell.workers._frames import read_frame, write_frame
from stepwell.workers._process import Worker, WorkerFailed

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
# A student's endless loop must not slow other students' pages.
_NICENESS = 5
_LAST_LINES = 20
_LINE_BYTES = 500
_EXIT_SECONDS = 5


class WorkerProcess(Worker):
    def __init__(self, mode: str, *paths: Path | str) -> None:
        home = str(Path(stepwell.__file__).parents[1])
        # In the app's own order, so that both import the same things.
        search_path = [*([] if home in sys.path else [home]), *filter(None, sys.path)]
        self._launch(["-I", "-S", "-c", _START, json.dumps(search_path), mode, *map(str, paths)])

    def _launch(self, arguments: list[str], program: str | None = None, **variables: str) -> None:
        """A subclass may start another program, which sends the same frames."""
        try:
            super().__init__(
                arguments,
                {name: os.environ[name] for name in _VARIABLES if name in os.environ} | variables,
                _NICENESS,
                program,
                stderr=subprocess.PIPE,
                # Ctrl-C reaches the app alone, which then closes its workers in order.
                process_group=0,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise WorkerFailed(str(error)) from None
        self._printed: deque[bytes] = deque(maxlen=_LAST_LINES)
        self._listener = threading.Thread(target=self._listen, name="sandbox-stderr", daemon=True)
        self._listener.start()

    def exchange(
        self,
        job: object | None,
        seconds: float,
        cpu_seconds: float = inf,
        memory_bytes: float = inf,
    ) -> dict[str, Any]:
        """Send the job, if any, and wait for a message. On any failure the process is ended."""
        with self.watched(seconds, cpu_seconds, memory_bytes):
            if job is not None:
                write_frame(self.requests, job)
            try:
                message: dict[str, Any] = read_frame(self.replies, _FRAME_BYTES)
            except (EOFError, OSError, ValueError):
                if job is None and self._failure is WorkerFailed:
                    raise self._last_words() from None
                raise
            if "failed" in message:
                raise WorkerFailed(message["failed"])
            return message

    def _listen(self) -> None:
        """Always read, as a worker would hang on a full pipe."""
        assert self._process.stderr
        with self._process.stderr as pipe:
            while line := pipe.readline(_LINE_BYTES):
                self._printed.append(line)

    def _last_words(self) -> WorkerFailed:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_EXIT_SECONDS)
        self.kill()
        self._listener.join(_EXIT_SECONDS)
        printed = b"".join(self._printed.copy()).decode(errors="replace").strip()
        saying = f', saying "{printed.splitlines()[-1].strip()}"' if printed else ""
        failure = WorkerFailed(f"it stopped with status {self._process.wait()}{saying}")
        failure.printed = printed
        return failure
