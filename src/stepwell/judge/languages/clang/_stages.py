"""Work that is done once, by whichever thread or process comes first, while the others wait."""

import math
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from stepwell.errors import Unavailable

_LOOK_SECONDS = 0.2


@dataclass(frozen=True)
class Stage:
    """`make` leaves nothing that `is_done` would take for finished work, however it is stopped."""

    path: Path
    """With a suffix, its lock and the mark of when it began."""
    doing: str
    usual_seconds: float
    is_done: Callable[[], bool]
    make: Callable[[], None]

    def complete(self, closed: threading.Event) -> None:
        while not self.is_done():
            if closed.is_set():
                raise Unavailable("Stepwell is shutting down. Try again in a moment.")
            with suppress(Timeout), self._lock(_LOOK_SECONDS):
                if not self.is_done():
                    self._began.touch()
                    try:
                        self.make()
                    finally:
                        self._began.unlink(missing_ok=True)
                    return

    def progress(self) -> float | None:
        """None if nobody is at it. Neither compiler reports, so this goes by the time taken."""
        try:
            seconds = time.time() - self._began.stat().st_mtime
            # A process that was killed leaves its mark behind, but not its lock.
            with self._lock(0):
                return None
        except Timeout:
            return 1 - math.exp(-2 * max(seconds, 0) / self.usual_seconds)
        except OSError:
            return None

    @property
    def _began(self) -> Path:
        return self.path.with_suffix(".began")

    def _lock(self, seconds: float) -> FileLock:
        return FileLock(self.path.with_suffix(".lock"), timeout=seconds)
