"""The one toolchain that C and C++ share: its preparation and its workers."""

import logging
import sys
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

import psutil

from stepwell import limits
from stepwell.errors import Unavailable
from stepwell.judge._language import Machine, Readiness
from stepwell.judge.languages.clang._commands import Dialect
from stepwell.judge.languages.clang._layout import COMPILER, RESOURCES, Layout
from stepwell.judge.languages.clang._preparation import Preparation
from stepwell.judge.languages.clang._tools import Tools, Unloadable
from stepwell.judge.sandbox._hosts import Hosts

# A command that judges a few files has ended by then, and so never starts what it cannot finish.
_OPTIMISE_AFTER_SECONDS = 120
_OPTIMISE_MEMORY_BYTES = 3072 * limits.MB
# Deep recursion leaves its stack resident, and only a new process gives it back.
_RUNNER_IDLE_BYTES = (120 if sys.platform == "win32" else 90) * limits.MB
_MISSING = (
    "The C and C++ compiler is missing. Install Stepwell again, or in a checkout run: "
    "python scripts/build_toolchains.py"
)
_FIRST_USE = "The first use prepares the compiler. That takes about a minute, and is done once."

_log = logging.getLogger(__name__)


class Toolchain:
    def __init__(self, machine: Machine) -> None:
        self._layout = Layout(machine.cache)
        self.tools = Tools(self._layout)
        self.runners = Hosts(f"{__package__}._runner", idle_bytes=_RUNNER_IDLE_BYTES)
        self._preparation = Preparation(self._layout, self.tools)
        self._lock = threading.Lock()
        self._opened = False
        self._waiting: Counter[Dialect] = Counter()
        self._optimiser: threading.Thread | None = None

    def readiness(self, dialect: Dialect) -> Readiness:
        if not _is_installed():
            return Readiness(state="unavailable", message=_MISSING)
        stages = self._preparation.stages(dialect)
        left = [stage for stage in stages if not stage.is_done()]
        if not left:
            return Readiness(state="ready")
        part = left[0].progress()
        if part is None and not self._waiting[dialect]:
            return Readiness(state="unprepared", message=_FIRST_USE)
        to_go = sum(stage.usual_seconds for stage in left) - (part or 0) * left[0].usual_seconds
        step = f"step {stages.index(left[0]) + 1} of {len(stages)}"
        return Readiness(
            state="preparing",
            message=f"{left[0].doing} ({step}).",
            progress=1 - to_go / sum(stage.usual_seconds for stage in stages),
        )

    def prepare(self, dialect: Dialect) -> None:
        with self._preparing(dialect):
            try:
                self._complete(dialect)
            except Unloadable:
                self._complete(dialect)
        with self._lock:
            if not self._optimiser and not self._layout.optimised.exists():
                self._optimiser = threading.Thread(
                    target=self._optimise_later, name="clang-optimiser", daemon=True
                )
                self._optimiser.start()

    def finish_preparing(self, dialect: Dialect) -> None:
        """Goes straight to the optimised compiler, as nobody is waiting for a first verdict."""
        with self._preparing(dialect):
            self._preparation.optimising(background=False).complete(self._preparation.closed)
        self.prepare(dialect)

    def mend(self) -> bool:
        """Whether the library was damaged, in which case `prepare` makes it again."""
        return self._preparation.forget_damaged_libraries()

    def close(self) -> None:
        self._preparation.close()
        self.tools.close()
        self.runners.close()

    def _complete(self, dialect: Dialect) -> None:
        for stage in self._preparation.stages(dialect):
            stage.complete(self._preparation.closed)

    @contextmanager
    def _preparing(self, dialect: Dialect) -> Iterator[None]:
        if not _is_installed():
            raise Unavailable(_MISSING)
        try:
            with self._lock:
                self._waiting[dialect] += 1
                if not (self._opened and self._layout.scratch.exists()):
                    self._preparation.open_folders()
                    self.mend()
                    self._opened = True
            yield
        except OSError as error:
            raise Unavailable(
                f"The compiler cannot use its cache folder {self._layout.root}: {error.strerror}. "
                "Set STEPWELL_CACHE to a folder that you can write to."
            ) from None
        finally:
            with self._lock:
                self._waiting[dialect] -= 1

    def _optimise_later(self) -> None:
        closed = self._preparation.closed
        while not closed.wait(_OPTIMISE_AFTER_SECONDS):
            if psutil.virtual_memory().available >= _OPTIMISE_MEMORY_BYTES:
                try:
                    self._preparation.optimising(background=True).complete(closed)
                except (Unavailable, OSError) as error:
                    if not closed.is_set():
                        _log.warning("C and C++ keep their slower compiler: %s", error)
                return


def _is_installed() -> bool:
    return COMPILER.is_file() and RESOURCES.is_file()
