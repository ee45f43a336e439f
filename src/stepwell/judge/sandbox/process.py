"""The app's end of a worker process."""

import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

import stepwell
from stepwell import limits
from stepwell.judge.sandbox.frames import read_frame, write_frame

_START = (
    "import json, sys; sys.path[:] = json.loads(sys.argv[1]);"
    "from stepwell.judge.sandbox.worker import main; main(*sys.argv[2:])"
)
# Some Pythons cannot start without these. Nothing else, and so no key, is passed on.
_VARIABLES = ("SYSTEMROOT", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
# Escaping makes the guest's replies longer on their way here.
_FRAME_BYTES = 3 * limits.SANDBOX_REPLY_BYTES


class WorkerFailed(Exception):
    """The worker died, or sent something that it never would."""


class WorkerTimedOut(WorkerFailed):
    pass


class WorkerProcess:
    def __init__(self, mode: str, *paths: Path) -> None:
        search_path = [str(Path(stepwell.__file__).parents[1]), *filter(None, sys.path)]
        command = [sys.executable, "-I", "-S", "-c", _START, json.dumps(search_path), mode]
        try:
            self._process = subprocess.Popen(
                [*command, *map(str, paths)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env={name: os.environ[name] for name in _VARIABLES if name in os.environ},
                # Ctrl-C reaches the app alone, which then closes its workers in order.
                start_new_session=True,
            )
        except OSError as error:
            raise WorkerFailed(str(error)) from None
        self.pid = self._process.pid
        self._timed_out = False

    def exchange(self, job: object | None, seconds: float) -> dict[str, Any]:
        """Send the job, if any, and wait for a message. On any failure the process is ended."""
        assert self._process.stdin and self._process.stdout
        timer = threading.Timer(seconds, self._time_out)
        timer.daemon = True
        timer.start()
        try:
            if job is not None:
                write_frame(self._process.stdin, job)
            message: dict[str, Any] = read_frame(self._process.stdout, _FRAME_BYTES)
            if "failed" in message:
                raise WorkerFailed(message["failed"])
        except (EOFError, OSError, ValueError):
            self.close()
            raise (WorkerTimedOut if self._timed_out else WorkerFailed)("it stopped") from None
        except BaseException:
            self.close()
            raise
        finally:
            timer.cancel()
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
        self.kill()
        for pipe in (self._process.stdin, self._process.stdout):
            assert pipe is not None
            with suppress(OSError):
                pipe.close()
        self._process.wait()

    def _time_out(self) -> None:
        self._timed_out = True
        self.kill()
