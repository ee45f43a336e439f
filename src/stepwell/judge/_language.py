"""What the judge asks of a language. docs/contributor/languages.md says how to add one."""

import re
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from typing import Any, ClassVar, Literal, Protocol, TypeVar

from pydantic import BaseModel

from stepwell.judge._executable import Executable, Fault, Input, Ran, Rejected
from stepwell.judge._spelling import in_c_spelling
from stepwell.judge.judgement import Judgement
from stepwell.judge.judging._compiled import CompiledBuild
from stepwell.judge.judging._judging import Judging
from stepwell.judge.own_input import checked_call
from stepwell.judge.problem import Problem
from stepwell.judge.reference import Reference
from stepwell.judge.sandbox.pool import Sandbox

# A language's folder needs only this module.
__all__ = [
    "TOOLCHAINS",
    "CompiledLanguage",
    "Executable",
    "Fault",
    "Input",
    "Judgings",
    "Language",
    "Machine",
    "Ran",
    "Readiness",
    "Rejected",
]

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


class Judgings(Protocol):
    """The ways in which one submission can be tried."""

    def judge(self, *, cases_only: bool) -> Judgement: ...

    def run_examples(self) -> Judgement: ...

    def run_call(self, call: str) -> Judgement: ...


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
    # A judgement takes seconds, so it has a queue of its own and holds up no quick one.
    is_slow: ClassVar[bool] = False

    def __init__(self, machine: Machine) -> None:
        self.machine = machine

    def suits(self, problem: Problem) -> bool:
        return problem.io == "stdin" or problem.typed is not None

    @abstractmethod
    def starter(self, problem: Problem) -> str: ...

    def name_unless_own(self, problem: Problem) -> str | None:
        """None where it is the problem's own language, which drafts and attempts assume."""
        return None if self.name == problem.language else self.name

    def readiness(self) -> Readiness:
        """Quick, as a page asks again and again."""
        return Readiness(state="ready")

    def prepare(self) -> None:  # noqa: B027  Most have nothing to do.
        """Returns once it is ready, whichever thread or process does the work. Or Unavailable."""

    def finish_preparing(self) -> None:
        """Also waits for whatever `prepare` leaves to be improved behind it."""
        self.prepare()

    def own_input(self, problem: Problem, text: str) -> str:
        """What a student typed as an input, in the form that is run. Or BadInput."""
        return (
            text
            if problem.io == "stdin"
            else checked_call(problem, text, in_python=self.name == problem.language)
        )

    def spelled(self, data: str) -> str:
        """A call or a value, given in Python, as this language writes it."""
        return in_c_spelling(data)

    @abstractmethod
    def judging(
        self, sandbox: Sandbox, reference: Reference, code: str
    ) -> AbstractContextManager[Judgings]: ...


class CompiledLanguage(Language):
    """One whose harness takes and gives text. The judge does the rest."""

    logarithmic: ClassVar[frozenset[str]] = frozenset()
    """Library names that cost a logarithm, which can be too small a part of a count to measure."""

    @abstractmethod
    def compile(self, problem: Problem, code: str) -> AbstractContextManager[Executable]:
        """Called once for a submission, after `prepare`. Raises Rejected."""

    @contextmanager
    def judging(self, sandbox: Sandbox, reference: Reference, code: str) -> Iterator[Judgings]:
        with ExitStack() as opened:
            made: Executable | Fault
            try:
                made = opened.enter_context(self.compile(reference.problem, code))
            except Rejected as rejection:
                made = rejection.fault
            may_sort = not self.logarithmic.isdisjoint(re.findall(r"\w+", code))
            build = CompiledBuild(
                sandbox, reference, made, claims_growth=self.claims_growth, may_sort=may_sort
            )
            yield Judging(sandbox, reference, build)
