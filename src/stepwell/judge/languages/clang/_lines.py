"""From places in a student's module to lines of their code."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import IO

from stepwell.judge.languages.clang._commands import MODULE, lines_command
from stepwell.judge.languages.clang._tools import Tools
from stepwell.workers._process import WorkerFailed

_CPU_SECONDS = 10
_STUDENTS_LINE = re.compile(r"solution\.\w+:([1-9]\d*):")
_NO_LINE = re.compile(r"(solution|unit)\.\w+:0:")
_HEADER_BYTES = 8
_CODE_SECTION = b"\x0a"
# The start of a loop or of a function may have no line, unlike what comes just after it.
_FURTHER_ON = (0, 2, 4, 8, 16, 32, 64)


class Lines:
    """The compiler's own tool reads the module's debugging tables, so only a fault pays for it."""

    def __init__(self, tools: Tools, scratch: Path) -> None:
        self._tools, self._scratch = tools, scratch
        self._known: dict[int, tuple[bool, list[int]]] = {}

    def look_up(self, frames: Iterable[int]) -> None:
        wanted = {offset + step for offset in frames for step in _FURTHER_ON}
        if new := sorted(wanted - self._known.keys()):
            command = lines_command([max(offset - self._code_start, 0) for offset in new])
            with suppress(WorkerFailed):
                places = self._tools.run(command, self._scratch, _CPU_SECONDS).printed
                for offset, place in zip(new, places.split("\n\n"), strict=False):
                    lines = list(map(int, _STUDENTS_LINE.findall(place)))
                    is_exact = not _NO_LINE.search(place)
                    self._known[offset] = is_exact, lines

    def of(self, frame: int) -> list[int]:
        """Innermost first. There are several where calls were inlined, and none in the library."""
        near = [self._known.get(frame + step, (True, [])) for step in _FURTHER_ON]
        return next((lines for is_exact, lines in near if is_exact), near[0][1])

    @cached_property
    def _code_start(self) -> int:
        """Wasmtime counts from the start of the module, and the tables from that of its code."""
        with (self._scratch / MODULE).open("rb") as module:
            module.seek(_HEADER_BYTES)
            while module.read(1) != _CODE_SECTION:
                module.seek(_read_size(module), 1)
            _read_size(module)
            return module.tell()


def _read_size(module: IO[bytes]) -> int:
    size = shift = 0
    while (byte := module.read(1)[0]) & 128:
        size, shift = size | (byte & 127) << shift, shift + 7
    return size | byte << shift
