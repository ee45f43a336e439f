"""What the running worker says about one input. A program can write any of it."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal


class Stop(IntEnum):
    """Why the runtime ended the run, in the order of runtime/control.h."""

    NONE = 0
    EXIT = 1
    ABORT = 2
    ASSERTION = 3
    THROW = 4
    INDEX = 5
    LIBRARY_CHECK = 6
    NULL = 7
    OVERFLOW = 8
    SHIFT = 9
    DIVISION = 10
    NO_RETURN = 11
    MEMORY = 12
    ANSWER_FLOOD = 13
    PRINT_FLOOD = 14
    UNAVAILABLE = 15
    CYCLE = 16
    OVERRUN = 17


Trapped = Literal["fuel", "recursion", "stack", "globals", "address", "import", "garbled", "other"]

LIMITS = ("fuel", "stack", "globals", Stop.MEMORY, Stop.ANSWER_FLOOD, Stop.PRINT_FLOOD)
"""The endings whose verdict is not "error"."""


@dataclass
class Report:
    ending: Stop | Trapped | None = None
    """None if all went well."""
    answer: str = ""
    printed: str = ""
    work: int = 0
    wanted_file: bool = False
    line: int = 0
    left: int = 0
    right: int = 0
    text: str = ""
    frames: list[int] = field(default_factory=list)
    """Offsets in the module, from the innermost call outwards."""
