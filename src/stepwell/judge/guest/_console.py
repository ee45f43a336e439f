"""Standard input and output, for a whole program."""

import builtins
import io
import sys
import threading
from collections.abc import Callable
from typing import Any

from .environment import OutputLimit

_INPUT, _OPEN = input, open
_STANDARD_INPUT = (0, "/dev/stdin")


class _Capture(io.RawIOBase):
    def __init__(self, limit: int) -> None:
        self.data = bytearray()
        self._limit = limit

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if len(self.data) + len(data) > self._limit:
            raise OutputLimit
        self.data += data
        return len(data)


def _open(file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
    if file in _STANDARD_INPUT:
        return sys.stdin.buffer if "b" in mode else sys.stdin
    return _OPEN(file, mode, *more, **options)


def with_console(program: Callable[[], object], text: str, limit: int) -> Callable[[], str]:
    """A call that runs the program on that input, and gives what it printed."""
    stdin = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8")
    capture = _Capture(limit)
    stdout = io.TextIOWrapper(io.BufferedWriter(capture), "utf-8", "replace")
    vars(builtins).update(input=_INPUT, open=_open)
    # Contest code starts a thread only to get a larger stack, and this one is large already.
    vars(threading).update(stack_size=lambda size=0: 0)
    threading.Thread.start = lambda self: self.run()  # type: ignore[method-assign]
    threading.Thread.join = lambda self, timeout=None: None  # type: ignore[method-assign]

    def printed() -> str:
        if not stdout.closed:
            stdout.flush()
        return capture.data.decode(errors="replace")

    def run() -> str:
        vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)
        try:
            program()
        except SystemExit as end:
            if end.code:
                raise
        except Exception:
            # How far it got is the best clue to why it stopped.
            sys.stderr.write(printed()[:4_000])
            raise
        return printed()

    return run
