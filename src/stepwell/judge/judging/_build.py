"""A submission that is ready to be called, in whichever language."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from stepwell.judge._executable import Fault
from stepwell.judge.answers import Trial
from stepwell.judge.judgement import CodeError, Verdict
from stepwell.judge.problem import Case, Growth
from stepwell.judge.steps import Outcome


@dataclass
class Run:
    case: Case
    trial: Trial
    outcome: Outcome | None = None
    right: bool = False
    traced: Outcome | None = None
    size: int | None = None
    """Of a large generated input."""


class Build(ABC):
    refusal: Fault | None = None
    """Why no case could run. Known once `run_cases` has been called."""
    printed: str | None = None
    """Outside any case."""
    caution: CodeError | None = None
    claims_growth = True

    @abstractmethod
    def run_cases(self, trials: Sequence[Trial], runaways: int) -> list[Outcome]:
        """With what each prints, until `runaways` of them have hit a limit."""

    @abstractmethod
    def run_probes(self, trials: Sequence[Trial], allowance: int) -> list[Outcome]:
        """Many small inputs, up to the first that fails."""

    @abstractmethod
    def measure(self, trials: Sequence[Trial], allowance: int) -> list[Outcome]:
        """Each with the fuel of the call alone, up to the first that fails."""

    @abstractmethod
    def explain(self, run: Run) -> tuple[Verdict, CodeError | None]:
        """For a run that was not right."""

    def watch(self, runs: Sequence[Run]) -> list[int]:
        """Look closer at the runs, as one has failed. Gives the suspicious lines."""
        return []

    def outgrew_the_sandbox(self, outcome: Outcome) -> bool:
        """Whether a large input failed at a limit that the student's own machine does not have."""
        return False

    def hides_a_sort(self, reference_growth: Growth | None) -> bool:
        """Whether counts that look linear may hold a logarithm too small to measure."""
        return False

    def spelled(self, data: str) -> str:
        """A call or a value, given in Python, as this language writes it."""
        return data


def hidden_last(runs: Sequence[Run]) -> list[Run]:
    """Or a program could keep a hidden case's input, and print it during a visible one."""
    return sorted(runs, key=lambda run: run.case.hidden)
