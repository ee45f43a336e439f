"""The app's end of the compiler's workers."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from stepwell import limits
from stepwell.errors import Unavailable
from stepwell.judge.languages.clang._layout import Layout
from stepwell.judge.sandbox._hosts import Hosts
from stepwell.workers._process import WorkerTimedOut

_CLOCK_SECONDS = 900
# On Windows a worker holds its own copy of the compiler.
_IDLE_BYTES = 600 * limits.MB
_MEMORY_BYTES = 2048 * limits.MB


class Said(NamedTuple):
    status: int
    """Negative if the tool crashed."""
    printed: str


class Unloadable(Unavailable):
    """The compiler's machine code was damaged, or made for another processor. It is now gone."""


class Tools:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._hosts = self._new_hosts()

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        folder = Path(tempfile.mkdtemp(dir=self._layout.scratch))
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    def run(self, command: list[str], scratch: Path, cpu_seconds: float = inf) -> Said:
        """Raises WorkerTimedOut at `cpu_seconds`, and WorkerOutOfMemory."""
        compiler = self._layout.best_compiler
        job = {
            "command": command,
            "compiler": str(compiler),
            "baseline": compiler == self._layout.quickly_made,
            "library": str(self._layout.library),
            "scratch": str(scratch),
        }
        reply = self._ask(job, cpu_seconds)
        if "unloadable" in reply:
            with suppress(OSError):
                compiler.unlink()
            raise Unloadable("The C and C++ compiler has to be prepared again. Try again.")
        return Said(reply["status"], reply["printed"])

    def translate(self, module: Path, target: Path, cpu_seconds: float) -> Said:
        reply = self._ask({"translate": [str(module), str(target)]}, cpu_seconds)
        return Said(reply["status"], reply["printed"])

    def replace_workers(self) -> None:
        """For when the cache was deleted, as Landlock ties a worker to the old folders."""
        if not self._hosts.closed:
            old, self._hosts = self._hosts, self._new_hosts()
            old.close()

    def close(self) -> None:
        self._hosts.close()

    def _new_hosts(self) -> Hosts:
        folders = self._layout.root, self._layout.scratch
        return Hosts(f"{__package__}._compiler", *folders, idle_bytes=_IDLE_BYTES)

    def _ask(self, job: dict[str, Any], cpu_seconds: float) -> Any:
        began = time.monotonic()
        try:
            return self._hosts.run(job, _CLOCK_SECONDS, cpu_seconds, _MEMORY_BYTES)
        except WorkerTimedOut:
            if time.monotonic() - began < _CLOCK_SECONDS:
                raise
            raise Unavailable("This computer is too busy to compile. Try again.") from None
