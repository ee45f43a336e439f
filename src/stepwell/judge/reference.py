"""What a problem's reference and generator produce. Each part is worked out once, when needed."""

import json
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from stepwell import limits
from stepwell.errors import BadInput
from stepwell.judge.answers import Trial
from stepwell.judge.literals import NotPlainData, parse_literal
from stepwell.judge.problem import Problem
from stepwell.judge.sandbox.pool import Sandbox
from stepwell.judge.steps import FUEL_FLOOR, MILLION, Outcome, Program, Step, fuel_budget

Part = TypeVar("Part")

# How many inputs of each size to generate. Most faults show on small ones, which are also cheap.
_PROBES = {0: 6, 1: 20, 2: 40, 3: 60, 4: 60, 5: 50, 6: 40, 7: 25, 8: 25, 10: 20, 12: 12, 16: 8}
_PROBES |= {24: 4, 32: 3}
_PROBE_FUEL = 30 * MILLION
_ALL_PROBES_FUEL = 250 * MILLION
_PROBE_CHARS = 5_000

# The close sizes at the start are for exponential growth, which never reaches the later ones.
_SIZES = (4, 6, 8, 10, 12, 14, 16, 20, 24, *(2**power for power in range(5, 14)))
_SAMPLES_WITHOUT_WORST_CASE = 5
_RUNG_FUEL = 600 * MILLION
_LADDER_FUEL = 100 * MILLION
_RUNG_CHARS = 600 * limits.KB


@dataclass(frozen=True)
class Probes:
    """Generated inputs with the reference's answers, smallest first."""

    trials: list[Trial]
    faults: list[str]


@dataclass(frozen=True)
class Rung:
    size: int
    parcel: str
    fuel: int


class Reference:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.program = Program(problem.reference, problem)
        self._lock = threading.Lock()
        self._parts: dict[Callable[..., Any], Any] = {}

    def once(self, work: Callable[["Reference", Sandbox], Part], sandbox: Sandbox) -> Part:
        with self._lock:
            if work not in self._parts:
                self._parts[work] = work(self, sandbox)
            part: Part = self._parts[work]
        return part

    def known(self, work: Callable[["Reference", Sandbox], Part]) -> Part | None:
        return self._parts.get(work)

    def cases(self, sandbox: Sandbox) -> list[Trial]:
        return self.once(Reference._prepare_cases, sandbox)

    def probes(self, sandbox: Sandbox) -> Probes:
        return self.once(Reference._prepare_probes, sandbox)

    def ladder(self, sandbox: Sandbox) -> list[Rung]:
        """Inputs of growing size, with the fuel that the reference takes on each."""
        return self.once(Reference._prepare_ladder, sandbox)

    def own_input(self, sandbox: Sandbox, call: str) -> Trial:
        """The reference supplies the expected answer, unless it cannot handle this input."""
        (parcel,) = self._compile(sandbox, [call])
        _, outcomes = self.program.run(sandbox, [Step("evaluate", parcel, 2 * FUEL_FLOOR)])
        expected = _literal(outcomes[0]) if outcomes else None
        fuel = fuel_budget(outcomes[0].fuel if outcomes and expected else 0)
        return Trial(call, expected, Step("evaluate", parcel, min(fuel, 10 * FUEL_FLOOR)))

    def _compile(self, sandbox: Sandbox, calls: Sequence[str]) -> list[str]:
        _, outcomes = Program("").run(sandbox, [Step("compile", call) for call in calls])
        parcels = [outcome.reply.parcel for outcome in outcomes if outcome.reply.parcel]
        if len(parcels) < len(calls):
            bad = next(c for c, o in zip(calls, outcomes, strict=False) if not o.reply.parcel)
            raise BadInput(f"In {self.problem.id}, this is not a Python expression: {bad[:200]}")
        return parcels

    def _prepare_cases(self, sandbox: Sandbox) -> list[Trial]:
        cases = self.problem.cases
        parcels = self._compile(sandbox, [case.call for case in cases])
        steps = [Step("evaluate", parcel, 10 * FUEL_FLOOR) for parcel in parcels]
        _, outcomes = self.program.run(sandbox, steps, traps=3)
        spent = [0 if outcome.trap else outcome.fuel for outcome in outcomes]
        spent += [0] * (len(cases) - len(spent))
        return [
            Trial(case.call, case.expected, Step("evaluate", parcel, fuel_budget(fuel)))
            for case, parcel, fuel in zip(cases, parcels, spent, strict=True)
        ]

    def _prepare_probes(self, sandbox: Sandbox) -> Probes:
        if not self.problem.inputs:
            return Probes([], [])
        sizes = [size for size, count in _PROBES.items() for _ in range(count)]
        loaded, made = self._generate(sandbox, sizes, worst=False, limit=4 * _PROBE_CHARS)
        faults = [f"inputs.py fails: {_why(loaded)}"] if loaded.failed else []
        inputs: dict[str, tuple[int, str]] = {}
        for size, outcome in zip(sizes, made, strict=False):
            if outcome.failed:
                faults.append(f"generate fails at size {size}: {_why(outcome)}")
            elif outcome.reply.parcel:
                call = f"{self.problem.function}({outcome.reply.shown})"
                inputs.setdefault(call, (size, outcome.reply.parcel))
        calls = sorted(inputs, key=lambda call: (inputs[call][0], len(call)))
        steps = [Step("apply", inputs[call][1], _PROBE_FUEL) for call in calls]
        _, outcomes = self.program.run(sandbox, steps, allowance=_ALL_PROBES_FUEL)
        trials = []
        for call, step, outcome in zip(calls, steps, outcomes, strict=False):
            if outcome.trap or not outcome.reply.each:
                break
            answer = Outcome(outcome.reply.each[0])
            if answer.failed:
                faults.append(f"the reference fails on {call[:200]}: {_why(answer)}")
            elif (expected := _literal(answer)) and len(expected) <= _PROBE_CHARS:
                trials.append(Trial(call, expected, step._replace(fuel=fuel_budget(outcome.fuel))))
        return Probes(trials, faults)

    def _prepare_ladder(self, sandbox: Sandbox) -> list[Rung]:
        if not self.problem.inputs:
            return []
        # With no worst case to hand, the costliest of a few random inputs stands in for it.
        samples = 1 if "worst_case" in self.problem.inputs else _SAMPLES_WITHOUT_WORST_CASE
        rungs: list[Rung] = []
        for size in _SIZES:
            _, made = self._generate(sandbox, [size] * samples, worst=True, limit=_RUNG_CHARS)
            parcels = [outcome.reply.parcel for outcome in made if outcome.reply.parcel]
            costs = measure(sandbox, self.program, parcels, _RUNG_FUEL, samples * _RUNG_FUEL)
            if len(costs) < samples:
                break
            fuel, parcel = max(zip(costs, parcels, strict=True))
            if rungs and parcel == rungs[-1].parcel:
                continue
            rungs.append(Rung(size, parcel, fuel))
            if sum(rung.fuel for rung in rungs) > _LADDER_FUEL:
                break
        return rungs

    def _generate(
        self, sandbox: Sandbox, sizes: Sequence[int], *, worst: bool, limit: int
    ) -> tuple[Outcome, list[Outcome]]:
        requests = (
            {"size": size, "seed": seed, "worst": worst, "limit": limit}
            for seed, size in enumerate(sizes)
        )
        steps = [Step("generate", json.dumps(request), 2 * FUEL_FLOOR) for request in requests]
        generator = Program(self.problem.inputs, self.problem)
        return generator.run(sandbox, steps, allowance=5 * FUEL_FLOOR)


def measure(
    sandbox: Sandbox, program: Program, parcels: Sequence[str], each: int, allowance: int
) -> list[int]:
    """The fuel of each call alone, up to the first that fails or is over `each`."""
    steps = [
        step for parcel in parcels for step in (Step("prepare", parcel), Step("measure", "", each))
    ]
    _, outcomes = program.run(sandbox, steps, allowance=allowance)
    costs = []
    for prepared, measured in zip(outcomes[::2], outcomes[1::2], strict=False):
        if prepared.failed or measured.failed:
            break
        costs.append(measured.fuel)
    return costs


def _literal(outcome: Outcome) -> str | None:
    try:
        parse_literal(outcome.reply.value or "")
    except NotPlainData:
        return None
    return outcome.reply.value


def _why(outcome: Outcome) -> str:
    if error := outcome.reply.error:
        return f"{error.type} on line {error.line}: {error.message}"
    return "it takes too long" if outcome.trap == "fuel" else "it does not run to the end"
