"""What passes between the judge and a compiled submission."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from stepwell.judge.judgement import CodeError, Verdict


class Input(NamedTuple):
    text: str
    """A program's standard input, or a function's arguments as a JSON array."""
    budget: int
    """In WebAssembly fuel. A language that counts something else converts, both ways."""


class Fault(NamedTuple):
    verdict: Verdict
    error: CodeError


@dataclass(frozen=True)
class Ran:
    answer: str | None = None
    """What the program printed, or the function's result as JSON. None with a fault."""
    work: int = 0
    """Of the whole program, or of the call alone, without building its arguments or its JSON."""
    output: str = ""
    """Debugging prints: all that a function printed, or a program's standard error."""
    fault: Fault | None = None
    remark: CodeError | None = None
    """Something legal but suspect, such as an overflow. Shown only if the answer is wrong."""


class Rejected(Exception):
    """The code does not compile, or lacks what the problem calls."""

    def __init__(self, error: CodeError, verdict: Verdict = "error") -> None:
        super().__init__(error.explanation)
        self.fault = Fault(verdict, error)


class Executable(Protocol):
    """It may also have a `caution`, which `Judgement` describes."""

    def run(
        self, inputs: Sequence[Input], *, allowance: int, limits_hit: int, keep_output: bool
    ) -> list[Ran]:
        """Each input in order, from a fresh state.

        It stops early once the work adds up to `allowance`, or `limits_hit` inputs have had a fault
        whose verdict is not "error". Without `keep_output`, it also stops at any fault, and
        debugging prints are dropped and have no limit. It may stop when its reply has grown large,
        but not before the first input. The caller then asks for the rest.
        """
