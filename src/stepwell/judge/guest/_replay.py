"""Records a call line by line, with its variables, for a student to step through."""

import reprlib
import sys
from collections import deque
from types import FrameType, FunctionType, ModuleType
from typing import Any

from .shapes import ListNode, TreeNode
from .tracing import STUDENT_FILE, Stopped

_VARIABLES = 16
_VALUE_CHARS = 160
_ITEMS = 24


class _Shower(reprlib.Repr):
    def repr1(self, value: Any, level: int) -> str:
        if isinstance(value, dict):
            # In the order of insertion, where reprlib would sort.
            pairs = (
                f"{self.repr1(key, level - 1)}: {self.repr1(value[key], level - 1)}"
                for key, _ in zip(value, range(_ITEMS if level > 0 else 0), strict=False)
            )
            return f"{{{', '.join(pairs)}{', ...' * (len(value) > _ITEMS or level <= 0)}}}"
        if isinstance(value, ListNode | TreeNode) or type(value).__module__ == "solution":
            return self._object(value, level)
        return super().repr1(value, level)

    def _object(self, value: Any, level: int) -> str:
        fields = getattr(value, "__dict__", {})
        if "val" in fields and "next" in fields:
            chain: list[str] = []
            while value is not None and len(chain) < 8:
                chain.append(self.repr1(getattr(value, "val", value), 0))
                value = getattr(value, "next", None)
            return " → ".join([*chain, "None" if value is None else "..."])
        if "val" in fields or level <= 0:
            return f"{type(value).__name__}({self.repr1(fields.get('val', ...), 0)})"
        inside = (f"{name}={self.repr1(item, level - 1)}" for name, item in fields.items())
        return f"{type(value).__name__}({', '.join(inside)})"


_shower = _Shower()
_shower.maxlevel, _shower.maxstring, _shower.maxother = 3, 60, 60
for _kind in (list, tuple, set, frozenset, deque):
    setattr(_shower, f"max{_kind.__name__}", _ITEMS)


def _show(value: Any) -> str:
    text = _shower.repr(value)
    return text if len(text) <= _VALUE_CHARS else text[: _VALUE_CHARS - 1] + "…"


def _is_data(name: str, value: Any) -> bool:
    is_code = isinstance(value, FunctionType | ModuleType | type) or callable(value)
    return not (is_code or name.startswith(("__", ".")))


class Replay:
    def __init__(self, most: int, *, whole_program: bool) -> None:
        self.moments: list[dict[str, Any]] = []
        self._most = most
        self._whole_program = whole_program
        self._depth = 0

    def __enter__(self) -> None:
        sys.settrace(self._on_call)

    def __exit__(self, *_: object) -> None:
        sys.settrace(None)

    def _on_call(self, frame: FrameType, _event: str, _: Any) -> Any:
        code = frame.f_code
        is_function = bool(code.co_flags & 1) and not code.co_name.startswith("<")
        is_program = self._whole_program and code.co_name == "<module>"
        if code.co_filename != STUDENT_FILE or not (is_function or is_program):
            return None
        self._depth += 1
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if len(self.moments) >= self._most:
            raise Stopped
        last = self.moments[-1] if self.moments else {}
        # A function that is left by an exception has not returned None.
        if not (event == "return" and last.get("event") == "exception"):
            variables = [
                (name, each) for name, each in frame.f_locals.items() if _is_data(name, each)
            ]
            moment = {
                "event": event,
                "line": frame.f_lineno or last.get("line", 1),
                "function": frame.f_code.co_name[:80],
                "depth": self._depth,
                "variables": {name[:80]: _show(each) for name, each in variables[:_VARIABLES]},
            }
            if event != "line":
                moment["value"] = _show(argument if event == "return" else argument[1])
            self.moments.append(moment)
        self._depth -= event == "return"
        return self._on_event
