"""What the judge asks of a language. docs/contributor/languages.md says how to add one."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, TypeVar

from pydantic import BaseModel

from stepwell.judge.judgement import CodeError, Verdict
from stepwell.judge.problem import Problem

TOOLCHAINS = Path(__file__).parent / "toolchains"
"""What the build put there for each folder's toolchain.toml."""


class _Closable(Protocol):
    def close(self) -> None: ...


Part = TypeVar("Part", bound=_Closable)


class Machine:
    """Where the languages run. `shared` is true on a server that others reach."""

    def __init__(self, cache: Path, *, shared: bool = False) -> None:
        self.cache = cache.absolute()
        self.shared = shared
        self._lock = threading.RLock()
        self._parts: dict[Callable[..., Any], Any] = {}

    def part(self, make: Callable[["Machine"], Part]) -> Part:
        """Made once, when first wanted, and closed with the judge."""
        with self._lock:
            if make not in self._parts:
                self._parts[make] = make(self)
            part: Part = self._parts[make]
        return part

    def close(self) -> None:
        with self._lock:
            for part in self._parts.values():
                part.close()


class Readiness(BaseModel):
    state: Literal["ready", "unprepared", "preparing", "unavailable"]
    message: str = ""
    """What is being done, or what is missing and how to get it."""
    progress: float | None = None
    """From 0 to 1, while preparing."""


class Language(ABC):
    """Making one is quick, and starts nothing."""

    name: ClassVar[str]
    label: ClassVar[str]
    skill: ClassVar[str]
    """In the catalogue. A solve is evidence of it."""
    suffixes: ClassVar[tuple[str, ...]]
    notes: ClassVar[str] = ""
    """The version, and what differs from a student's own machine. Shown beside the editor."""
    claims_growth: ClassVar[bool] = True

    def __init__(self, machine: Machine) -> None:
        self.machine = machine

    def suits(self, problem: Problem) -> bool:
        return problem.io == "stdin" or problem.typed is not None

    @abstractmethod
    def starter(self, problem: Problem) -> str: ...

    def readiness(self) -> Readiness:
        """Quick, as a page asks again and again."""
        return Readiness(state="ready")

    def prepare(self) -> None:  # noqa: B027  Most have nothing to do.
        """Returns once it is ready, whichever thread or process does the work. Or Unavailable."""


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


class Rejected(Exception):
    """The code does not compile, or lacks what the problem calls."""

    def __init__(self, error: CodeError, verdict: Verdict = "error") -> None:
        super().__init__(error.explanation)
        self.fault = Fault(verdict, error)


class Executable(Protocol):
    def run(
        self, inputs: Sequence[Input], *, allowance: int, limits_hit: int, keep_output: bool
    ) -> list[Ran]:
        """Each input in order, from a fresh state.

        It stops early once the work adds up to `allowance`, or `limits_hit` inputs have had a fault
        whose verdict is not "error". Without `keep_output`, it also stops at any fault, and
        debugging prints are dropped and have no limit. It may stop when its reply has grown large,
        but not before the first input. The caller then asks for the rest.
        """


class CompiledLanguage(Language):
    """One whose harness takes and gives text. The judge does the rest."""

    @abstractmethod
    def compile(self, problem: Problem, code: str) -> AbstractContextManager[Executable]:
        """Called once for a submission, after `prepare`. Raises Rejected."""
