"""Lets a dead server cost one wait, and not one for every request."""

import threading
import time
from collections.abc import Callable

_FIRST_REST = 30.0
_LONGEST_REST = 300.0


class Breaker:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._reason: str | None = None
        self._until = 0.0
        self._rest = _FIRST_REST

    @property
    def reason(self) -> str | None:
        """Why the last call failed, unless one has succeeded since."""
        return self._reason

    def refusal(self) -> str | None:
        """Why not to call now. When a rest ends, one caller is let through to try."""
        with self._lock:
            if self._reason is None or self._clock() < self._until:
                return self._reason
            self._until = self._clock() + _FIRST_REST
            return None

    def trip(self, reason: str, rest: float | None = None) -> None:
        """Refuse calls for `rest` seconds; by default for twice as long after each failure."""
        with self._lock:
            self._reason = reason
            self._until = self._clock() + (self._rest if rest is None else rest)
            if rest is None:
                self._rest = min(self._rest * 2, _LONGEST_REST)

    def reset(self) -> None:
        with self._lock:
            self._reason = None
            self._rest = _FIRST_REST
