"""What a problem's reference and generator produce. Each part is worked out once, when needed."""

import json
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, TypeVar

from stepwell import limits
from stepwell.errors import BadInput
from stepwell.judge.answers import Trial
from stepwell.judge.guest.values import pack
from stepwell.judge.literals import NotPlainData, parse_literal
from stepwell.judge.problem import Problem
from stepwell.judge.sandbox.pool import Sandbox
from stepwell.judge.steps import (
    FUEL_FLOOR,
    MILLION,
    Outcome,
    Program,
    Step,
    fuel_budget,
    in_parts,
    only_answer,
)

Part = TypeVar("Part")

# How many inputs of each size to generate. Most faults show on small ones, which are also cheap.
_PROBES = {0: 6, 1: 20, 2: 40, 3: 60, 4: 60, 5: 50, 6: 40, 7: 25, 8: 25, 10: 20, 12: 12, 16: 8}
_PROBES |= {24: 4, 32: 3}
_PROBE_FUEL = 30 * MILLION
_ALL_PROBES_FUEL = 250 * MILLION
_PROBE_CHARS = 5_000

# The close sizes at the start are for exponential growth, which never reaches the later ones.
_CLOSE_SIZES = (4, 6, 8, 10, 12, 14, 16, 20, 24)
_TOO_LARGE_TO_EXPLODE = 200
_LARGEST_UNLESS_STATED = 8_192
# Each is just past a size that a fixed table is often given.
_ORDINARY_SIZES = (40, 70, 130, 300, 1_100)
_GUESSABLE_CHARS = 6
_SAMPLES_WITHOUT_WORST_CASE = 5
_RUNG_FUEL = 600 * MILLION
_LADDER_FUEL = 100 * MILLION
_RUNG_CHARS = 600 * limits.KB
_SHOWN_CHARS = 2_000
# With no reference to go by, a program gets a few seconds' work.
_UNGUIDED_FUEL = 10 * FUEL_FLOOR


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
    call: str = ""
    expected: str | None = None

    def trial(self, budget: int) -> Trial:
        return Trial(self.call, self.expected, Step("apply", self.parcel, budget))


class Reference:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.program = Program(problem.reference, problem)
        self._lock = threading.RLock()
        self._parts: dict[Callable[..., Any], Any] = {}
        self._as_json: dict[str, str] = {}
        self._is_program = problem.io == "stdin"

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

    def large(self, sandbox: Sandbox) -> list[Rung]:
        """Ordinary inputs that are too large for the counterexample search."""
        return self.once(Reference._prepare_large, sandbox)

    def own_input(self, sandbox: Sandbox, call: str) -> Trial:
        """The reference supplies the expected answer, unless it cannot handle this input."""
        (step,) = self._steps(sandbox, [call], 2 * FUEL_FLOOR)
        if not self.problem.reference:
            return Trial(call, None, step._replace(fuel=_UNGUIDED_FUEL), is_own=True)
        _, outcomes = self.program.run(sandbox, [step])
        expected = _literal(only_answer(outcomes[0])) if outcomes else None
        fuel = fuel_budget(outcomes[0].fuel if outcomes and expected else 0)
        return Trial(call, expected, step._replace(fuel=min(fuel, 10 * FUEL_FLOOR)), is_own=True)

    def as_text(self, sandbox: Sandbox, trials: Sequence[Trial]) -> list[str]:
        """What another language is given: standard input, or the arguments as JSON."""
        if self._is_program:
            return [trial.call for trial in trials]
        texts = {trial.step.payload: self._as_json.get(trial.step.payload) for trial in trials}
        for part in in_parts([parcel for parcel, text in texts.items() if not text], len):
            if part:
                step = Step("as_json", " ".join(part), 10 * FUEL_FLOOR)
                _, outcomes = self.program.run(sandbox, [step])
                replies = outcomes[0].reply.each if outcomes else ()
                texts.update(zip(part, (reply.parcel for reply in replies), strict=False))
        for trial in trials:
            if self._as_json.get(trial.step.payload):
                continue
            text, signature = texts[trial.step.payload] or "null", self.problem.typed
            assert signature is not None
            if not signature.takes(arguments := json.loads(text)):
                why = signature.misfit(arguments)
                raise BadInput(f"{trial.call[:200]} does not fit the problem's types. {why}")
            if not trial.is_own:
                self._as_json[trial.step.payload] = text
        return [texts[trial.step.payload] or "" for trial in trials]

    def _steps(self, sandbox: Sandbox, calls: Sequence[str], fuel: int) -> list[Step]:
        if self._is_program:
            return [Step("apply", pack((text,)), fuel) for text in calls]
        return [Step("evaluate", parcel, fuel) for parcel in self._compile(sandbox, calls)]

    def _compile(self, sandbox: Sandbox, calls: Sequence[str]) -> list[str]:
        _, outcomes = Program("").run(sandbox, [Step("compile", call) for call in calls])
        parcels = [outcome.reply.parcel for outcome in outcomes if outcome.reply.parcel]
        if len(parcels) < len(calls):
            bad = next(c for c, o in zip(calls, outcomes, strict=False) if not o.reply.parcel)
            raise BadInput(f"In {self.problem.id}, this is not a Python expression: {bad[:200]}")
        return parcels

    def _prepare_cases(self, sandbox: Sandbox) -> list[Trial]:
        cases = self.problem.cases
        calls = [case.input if self._is_program else case.call for case in cases]
        answers = [repr(case.expected) if self._is_program else case.expected for case in cases]
        steps = self._steps(sandbox, calls, _UNGUIDED_FUEL)
        if self.problem.reference:
            _, outcomes = self.program.run(sandbox, steps, traps=3)
            spent = [0 if outcome.trap == "fuel" else outcome.fuel for outcome in outcomes]
            spent += [0] * (len(cases) - len(spent))
            steps = [step._replace(fuel=fuel_budget(spent[at])) for at, step in enumerate(steps)]
        return list(map(Trial, calls, answers, steps))

    def _prepare_probes(self, sandbox: Sandbox) -> Probes:
        if not self.problem.inputs:
            return Probes([], [])
        sizes = [size for size, count in _PROBES.items() for _ in range(count)]
        sizes = [size for size in sizes if size <= (self.problem.largest or size)]
        loaded, made = self._generate(sandbox, sizes, worst=False, limit=4 * _PROBE_CHARS)
        faults = [f"inputs.py fails: {_why(loaded)}"] if loaded.failed else []
        inputs: dict[str, tuple[int, str]] = {}
        for size, outcome in zip(sizes, made, strict=False):
            if outcome.failed:
                faults.append(f"generate fails at size {size}: {_why(outcome)}")
            elif outcome.reply.parcel:
                inputs.setdefault(self._call(outcome), (size, outcome.reply.parcel))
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
        largest = self.problem.largest or _LARGEST_UNLESS_STATED
        halves = (largest >> halved for halved in range(largest.bit_length()))
        rungs: list[Rung] = []
        may_explode = (self.problem.largest or 0) < _TOO_LARGE_TO_EXPLODE
        for size in sorted({*(_CLOSE_SIZES if may_explode else ()), *halves}):
            if not min(_CLOSE_SIZES[0], largest) <= size <= largest:
                continue
            made = self._rungs(sandbox, [size] * samples, worst=True)
            if len(made) < samples:
                break
            costliest = max(made, key=lambda rung: (rung.fuel, rung.parcel))
            if rungs and costliest.parcel == rungs[-1].parcel:
                continue
            rungs.append(costliest)
            if not self.problem.largest and sum(rung.fuel for rung in rungs) > _LADDER_FUEL:
                break
        return rungs

    def _prepare_large(self, sandbox: Sandbox) -> list[Rung]:
        if not (ladder := self.ladder(sandbox)):
            return []
        top = ladder[-1]
        sizes = [size for size in _ORDINARY_SIZES if size < top.size]
        # Otherwise code that gives up on large inputs could be right on the costliest by luck.
        if len(top.expected or "") < _GUESSABLE_CHARS and top.size > max(_PROBES):
            sizes.append(top.size)
        return self._rungs(sandbox, sizes, worst=False)

    def _rungs(self, sandbox: Sandbox, sizes: Sequence[int], *, worst: bool) -> list[Rung]:
        """Up to the first that is too large to make, or for the reference to answer."""
        _, made = self._generate(sandbox, sizes, worst=worst, limit=_RUNG_CHARS, shown=_SHOWN_CHARS)
        parcels = list(takewhile(bool, (outcome.reply.parcel or "" for outcome in made)))
        steps = [Step("apply", parcel, _RUNG_FUEL) for parcel in parcels]
        answers = self.program.measure(sandbox, steps, 2 * len(steps) * _RUNG_FUEL)
        return [
            Rung(size, parcel, answer.fuel, self._call(generated), _literal(answer))
            for size, parcel, generated, answer in zip(sizes, parcels, made, answers, strict=False)
            if not answer.failed
        ]

    def _call(self, generated: Outcome) -> str:
        shown = generated.reply.shown or ""
        return shown if self._is_program else f"{self.problem.function}({shown})"

    def _generate(
        self,
        sandbox: Sandbox,
        sizes: Sequence[int],
        *,
        worst: bool,
        limit: int,
        shown: int | None = None,
    ) -> tuple[Outcome, list[Outcome]]:
        asked = {"worst": worst, "limit": limit, "shown": shown, "text": self._is_program}
        requests = (asked | {"size": size, "seed": seed} for seed, size in enumerate(sizes))
        steps = [Step("generate", json.dumps(request), 2 * FUEL_FLOOR) for request in requests]
        generator = Program(self.problem.inputs, self.problem, is_a_tool=True)
        return generator.run(sandbox, steps, allowance=5 * FUEL_FLOOR)


def measure(
    sandbox: Sandbox, program: Program, parcels: Sequence[str], each: int, allowance: int
) -> list[int]:
    """The fuel of each call alone, up to the first that fails or is over `each`."""
    outcomes = program.measure(
        sandbox, [Step("apply", parcel, each) for parcel in parcels], allowance
    )
    return [outcome.fuel for outcome in outcomes if not outcome.failed]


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
