"""Runs a Python program in the sandbox, step by step. The guest's replies are untrusted."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, BaseModel, Field, ValidationError

from stepwell import limits
from stepwell.judge.problem import Problem
from stepwell.judge.sandbox.pool import Sandbox

MILLION = 1_000_000
# Ordinary code can cost 60 times a tiny reference, hence both a floor and a wide multiple.
FUEL_FLOOR = 1_000 * MILLION
_FUEL_MULTIPLE = 40
_FUEL_CEILING = 30_000 * MILLION
_VALUE_CHARS = 256 * limits.KB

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


class Reply(BaseModel):
    value: str | None = Field(None, max_length=_VALUE_CHARS)
    shown: str | None = None
    kind: _Name | None = None
    error: Raised | None = None
    output: str | None = Field(None, max_length=limits.SANDBOX_OUTPUT_BYTES)
    flooded: bool = False
    names: _Names = ()
    parcel: str | None = None
    trace: Trace | None = None
    each: tuple["Reply", ...] = ()


class Step(NamedTuple):
    action: str
    payload: str = ""
    fuel: int = FUEL_FLOOR


@dataclass(frozen=True)
class Outcome:
    reply: Reply = field(default_factory=Reply)
    fuel: int = 0
    trap: Trap | None = None

    @property
    def failed(self) -> bool:
        return bool(self.trap or self.reply.error or self.reply.flooded)


@dataclass(frozen=True)
class Program:
    """Code, with what its problem says about calling it."""

    code: str
    problem: Problem | None = None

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
        setup = {
            "code": self.code,
            "prelude": problem.prelude if problem else "",
            "function": problem.function if problem else "",
            "arguments": problem.arguments if problem else (),
            "returns": problem.returns if problem else "plain",
            "design": problem.design if problem else False,
            "output_limit": limits.SANDBOX_OUTPUT_BYTES if keep_output else None,
            "value_limit": _VALUE_CHARS,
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
