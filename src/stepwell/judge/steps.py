"""Runs a Python program in the sandbox, step by step. The guest's replies are untrusted."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple, TypeVar

from pydantic import AfterValidator, BaseModel, Field, ValidationError

from stepwell import limits
from stepwell.judge._executable import Fault
from stepwell.judge.judgement import CodeError
from stepwell.judge.problem import Problem
from stepwell.judge.sandbox.pool import Sandbox

MILLION = 1_000_000
# Ordinary code can cost 60 times a tiny reference, hence both a floor and a wide multiple.
FUEL_FLOOR = 1_000 * MILLION
_FUEL_MULTIPLE = 40
_FUEL_CEILING = 30_000 * MILLION
_VALUE_CHARS = 512 * limits.KB
# A program's output is quoted, which makes each line break two characters.
_PRINTED_CHARS = 2 * limits.SANDBOX_ANSWER_BYTES

Item = TypeVar("Item")
Trap = Literal["fuel", "stack", "memory", "reply", "outside", "garbled"]
_Name = Annotated[str, Field(max_length=400)]
_Names = Annotated[tuple[str, ...], AfterValidator(lambda all: tuple(n[:80] for n in all[:200]))]
_Line = Annotated[int, Field(ge=0, le=limits.CODE_BYTES)]


class Raised(BaseModel):
    type: _Name
    message: _Name = ""
    line: _Line | None = None
    column: int | None = None
    names: _Names = ()


class Trace(BaseModel):
    counts: dict[_Line, int]
    last_line: _Line | None
    depth: int
    stopped_at: list[_Line | None]


class Moment(BaseModel):
    event: Literal["line", "return", "exception"]
    line: _Line
    function: _Name
    depth: int
    variables: dict[_Name, _Name]
    value: _Name | None = None
    """What is returned or raised."""


class Reply(BaseModel):
    value: str | None = Field(None, max_length=_PRINTED_CHARS)
    shown: str | None = None
    kind: _Name | None = None
    error: Raised | None = None
    output: str | None = Field(None, max_length=limits.SANDBOX_OUTPUT_BYTES)
    flooded: bool = False
    names: _Names = ()
    parcel: str | None = None
    trace: Trace | None = None
    moments: tuple[Moment, ...] = ()
    each: tuple["Reply", ...] = ()


class Step(NamedTuple):
    action: str
    payload: str = ""
    fuel: int = FUEL_FLOOR
    ends_the_last: bool = False
    """It is run even if the step before it used up the allowance."""
    is_free: bool = False
    """It takes nothing from the allowance."""


@dataclass(frozen=True)
class Outcome:
    reply: Reply = field(default_factory=Reply)
    fuel: int = 0
    trap: Trap | None = None
    # From a language that explains its own failures.
    fault: Fault | None = None
    remark: CodeError | None = None

    @property
    def hit_a_limit(self) -> bool:
        return bool(self.trap or self.reply.flooded)

    @property
    def failed(self) -> bool:
        return bool(self.trap or self.fault or self.reply.error or self.reply.flooded)


@dataclass(frozen=True)
class Program:
    """Code, with what its problem says about calling it."""

    code: str
    problem: Problem | None = None
    is_a_tool: bool = False
    """A generator or a checker, which never reads standard input."""

    def run(
        self,
        sandbox: Sandbox,
        steps: Sequence[Step],
        *,
        allowance: int | None = None,
        traps: int = 1,
        keep_output: bool = False,
        trace_steps: int = 0,
    ) -> tuple[Outcome, list[Outcome]]:
        """The outcome of loading, and of each step until the fuel allowance or `traps` is reached.

        A trap ends an instance, so the steps after one run in a new instance.
        """
        problem = self.problem
        is_program = bool(problem and problem.io == "stdin" and not self.is_a_tool)
        setup = {
            "code": self.code,
            "prelude": problem.prelude if problem else "",
            "function": problem.function if problem else "",
            "arguments": problem.arguments if problem else (),
            "returns": problem.returns if problem else "plain",
            "design": problem.design if problem else False,
            "output_limit": limits.SANDBOX_OUTPUT_BYTES if keep_output else None,
            "value_limit": _PRINTED_CHARS if is_program else _VALUE_CHARS,
            "printed_limit": limits.SANDBOX_ANSWER_BYTES if is_program else None,
            "trace_steps": trace_steps,
        }
        job = {
            "load": Step("load", json.dumps(setup), 2 * FUEL_FLOOR),
            "steps": steps,
            "allowance": allowance or sum(step.fuel for step in steps),
            "traps": traps,
        }
        loaded, *outcomes = (_outcome(*raw) for raw in sandbox.run(job))
        return loaded, outcomes

    def measure(self, sandbox: Sandbox, steps: Sequence[Step], allowance: int) -> list[Outcome]:
        """Each parcel's answer, with the fuel of the call alone, up to the first that fails."""
        parts = [
            part
            for step in steps
            for part in (
                Step("prepare", step.payload),
                Step("measure", "", step.fuel, ends_the_last=True),
                Step("answer", ends_the_last=True, is_free=True),
            )
        ]
        _, outcomes = self.run(sandbox, parts, allowance=allowance)
        measured: list[Outcome] = []
        for start in range(0, len(outcomes), 3):
            three = outcomes[start : start + 3]
            if failed := next((each for each in three if each.failed), None):
                return [*measured, failed]
            measured.append(Outcome(three[2].reply, three[1].fuel))
        return measured


def only_answer(outcome: Outcome) -> Outcome:
    """The outcome of a step that made a single call, whichever kind of step it was."""
    return Outcome(outcome.reply.each[0], outcome.fuel) if outcome.reply.each else outcome


def in_parts(items: Sequence[Item], length: Callable[[Item], int]) -> list[list[Item]]:
    """Groups, at least one, whose replies each fit into a job's."""
    parts: list[list[Item]] = [[]]
    taken = 0
    for item in items:
        taken += length(item)
        if parts[-1] and taken > limits.SANDBOX_REPLY_BYTES // 4:
            parts.append([])
            taken = length(item)
        parts[-1].append(item)
    return parts


def fuel_budget(reference_fuel: int) -> int:
    """Counts differ between builds of the image, so a budget is a multiple of the reference's."""
    return min(max(FUEL_FLOOR, _FUEL_MULTIPLE * reference_fuel), _FUEL_CEILING)


def _outcome(text: str | None, fuel: int, trap: Trap | None) -> Outcome:
    if text is None:
        return Outcome(fuel=fuel, trap=trap)
    try:
        return Outcome(Reply.model_validate_json(text), fuel)
    except ValidationError:
        return Outcome(fuel=fuel, trap="garbled")
