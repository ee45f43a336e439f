"""Watches which lines of the student's code run, and stops code that goes on too long."""

import sys
from types import CodeType
from typing import Any

STUDENT_FILE = "<solution>"

_monitoring: Any = getattr(sys, "monitoring", None)
_TOOL = 1


class Stopped(BaseException):
    pass


class Trace:
    def __init__(self, steps: int) -> None:
        self.steps_left = steps
        self.counts: dict[int, int] = {}
        self.last_line: int | None = None
        self.stack: list[int] = []

    def __enter__(self) -> None:
        events = _monitoring.events
        _monitoring.use_tool_id(_TOOL, "stepwell")
        _monitoring.register_callback(_TOOL, events.LINE, self._on_line)
        # A loop on a single line makes no line events.
        _monitoring.register_callback(_TOOL, events.JUMP, self._on_jump)
        _monitoring.set_events(_TOOL, events.LINE | events.JUMP)

    def __exit__(self, *_: object) -> None:
        _monitoring.set_events(_TOOL, 0)
        _monitoring.free_tool_id(_TOOL)

    def report(self) -> dict[str, Any]:
        return {
            "counts": self.counts,
            "last_line": self.last_line,
            "depth": len(self.stack),
            "stopped_at": self.stack[:2],
        }

    def _on_line(self, code: CodeType, line: int) -> object:
        if code.co_filename != STUDENT_FILE:
            return _monitoring.DISABLE
        if code.co_name != "<module>":
            self.counts[line] = self.counts.get(line, 0) + 1
        self.last_line = line
        return self._step()

    def _on_jump(self, code: CodeType, *_: int) -> object:
        return self._step() if code.co_filename == STUDENT_FILE else _monitoring.DISABLE

    def _step(self) -> object:
        self.steps_left -= 1
        if self.steps_left > 0:
            return None
        frame: Any = None if self.stack else sys._getframe()
        while frame is not None:
            if frame.f_code.co_filename == STUDENT_FILE:
                self.stack.append(frame.f_lineno)
            frame = frame.f_back
        # Raised again on every later line, so a handler that catches everything cannot carry on.
        raise Stopped
