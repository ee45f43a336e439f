"""Judges a Python program: the listed cases, then a counterexample search, then its growth."""

from collections.abc import Sequence
from dataclasses import dataclass

from stepwell.judge.answers import Trial, right_answers
from stepwell.judge.explain.failures import Failure, explain_failure, is_limit
from stepwell.judge.explain.wording import clip, headline
from stepwell.judge.growth import IN_WORDS, fit_growth, is_slower
from stepwell.judge.judgement import (
    CaseResult,
    CodeError,
    Counterexample,
    GrowthChart,
    GrowthPoint,
    Judgement,
)
from stepwell.judge.problem import Case, Growth
from stepwell.judge.reference import Reference, measure
from stepwell.judge.sandbox.pool import Sandbox
from stepwell.judge.search import find_counterexample, only_answer
from stepwell.judge.sorting import sorts_its_input
from stepwell.judge.steps import FUEL_FLOOR, MILLION, Outcome, Program
from stepwell.judge.suspicion import suspicious_lines

_TRACE_STEPS = 4_000
_TRACED_CASES = 40
# How many cases may use up their whole budget before the rest are left out.
_RUNAWAY_CASES = 5
_FEWEST_RUNGS = 6
_GROWTH_FUEL = 150 * MILLION


@dataclass
class _Run:
    case: Case
    trial: Trial
    outcome: Outcome | None = None
    right: bool = False
    traced: Outcome | None = None


class PythonJudging:
    def __init__(self, sandbox: Sandbox, reference: Reference, code: str) -> None:
        self._sandbox = sandbox
        self._reference = reference
        self._problem = reference.problem
        self._program = Program(code, reference.problem)
        self._loaded = Outcome()

    def judge(self, *, cases_only: bool) -> Judgement:
        runs = self._run(self._problem.cases, self._reference.cases(self._sandbox))
        if cases_only or self._loaded.failed or any(is_limit(run.outcome) for run in runs):
            return self._report(runs)
        probes = self._reference.probes(self._sandbox).trials
        known_wrong = not all(run.right for run in runs)
        found = find_counterexample(self._sandbox, self._program, probes, known_wrong=known_wrong)
        if found:
            return self._report(runs, _Run(Case(), *found))
        judgement = self._report(runs)
        return self._with_growth(judgement) if judgement.verdict == "accepted" else judgement

    def run_examples(self) -> Judgement:
        trials = dict(zip(self._problem.cases, self._reference.cases(self._sandbox), strict=True))
        examples = self._problem.examples
        return self._report(
            self._run(examples, [trials[case] for case in examples]), noun="example"
        )

    def run_call(self, call: str) -> Judgement:
        trial = self._reference.own_input(self._sandbox, call)
        judgement = self._report(self._run([Case()], [trial]), noun="input")
        if trial.expected is None and judgement.verdict == "accepted":
            judgement.message = (
                "Your code ran, but the reference solution cannot handle this input, so there is "
                "nothing to compare with. It may be outside the constraints."
            )
        return judgement

    def _run(self, cases: Sequence[Case], trials: Sequence[Trial]) -> list[_Run]:
        runs = [_Run(case, trial) for case, trial in zip(cases, trials, strict=True)]
        in_order = _hidden_last(runs)
        trials = [run.trial for run in in_order]
        steps = [trial.step for trial in trials]
        self._loaded, outcomes = self._program.run(
            self._sandbox, steps, traps=_RUNAWAY_CASES, keep_output=True
        )
        if not self._loaded.failed:
            right = right_answers(self._sandbox, self._problem, trials, outcomes)
            for run, outcome, is_right in zip(in_order, outcomes, right, strict=False):
                run.outcome, run.right = outcome, is_right
        return runs

    def _report(self, runs: list[_Run], found: _Run | None = None, noun: str = "case") -> Judgement:
        passed = sum(run.right for run in runs)
        if self._loaded.failed:
            return self._report_load_failure(runs)
        if passed < len(runs) or found:
            self._trace([*([found] if found else []), *runs])
        cases = [self._case_result(run) for run in runs]
        judgement = Judgement(
            verdict="accepted",
            passed=passed,
            total=len(runs),
            cases=cases,
            output=self._loaded.reply.output,
        )
        failing = [case for case in cases if case.failed]
        # A hidden case says least, so it leads only when nothing else failed.
        leading = [case for case in failing if not case.hidden]
        if found:
            shown = self._case_result(found)
            leading.append(shown)
            judgement.counterexample = Counterexample(
                call=shown.call or "", expected=shown.expected or "", got=shown.got or ""
            )
        if leading or failing:
            first = (leading or failing)[0]
            judgement.verdict, judgement.error = first.verdict or "error", first.error
            judgement.suspicious_lines = self._suspects([*runs, *([found] if found else [])])
        judgement.message = headline(judgement, noun)
        return judgement

    def _report_load_failure(self, runs: list[_Run]) -> Judgement:
        traced = None
        if self._loaded.trap:
            traced, _ = self._program.run(
                self._sandbox, [], keep_output=True, trace_steps=_TRACE_STEPS
            )
        verdict, error = explain_failure(Failure(self._program, self._loaded, traced))
        return Judgement(
            verdict=verdict,
            passed=0,
            total=len(runs),
            error=error,
            message="Your code stopped before any case could run.",
            cases=[self._case_result(run) for run in runs],
            output=(traced or self._loaded).reply.output,
        )

    def _trace(self, runs: list[_Run]) -> None:
        """Run again, watched, to learn the lines run and what a trapped call had printed."""
        failing_first = sorted((run for run in runs if run.outcome), key=lambda run: run.right)
        chosen = _hidden_last(failing_first[:_TRACED_CASES])
        self._watch(chosen, _TRACE_STEPS)
        # Lines that each do much work use up the fuel before the watcher stops them.
        if costly := [run for run in chosen if run.traced and run.traced.trap == "fuel"]:
            self._watch(costly, _TRACE_STEPS // 6)

    def _watch(self, runs: list[_Run], lines: int) -> None:
        _, outcomes = self._program.run(
            self._sandbox,
            [run.trial.step._replace(fuel=FUEL_FLOOR // 2) for run in runs],
            allowance=2 * FUEL_FLOOR,
            traps=2,
            keep_output=True,
            trace_steps=lines,
        )
        for run, outcome in zip(runs, outcomes, strict=False):
            run.traced = only_answer(outcome)

    def _suspects(self, runs: list[_Run]) -> list[int]:
        lines: dict[bool, list[set[int]]] = {True: [], False: []}
        for run in runs:
            if run.traced and run.traced.reply.trace:
                lines[run.right].append(set(run.traced.reply.trace.counts))
        last_line = self._program.code.count("\n") + 1
        return [line for line in suspicious_lines(lines[True], lines[False]) if line <= last_line]

    def _case_result(self, run: _Run) -> CaseResult:
        case, trial, outcome = run.case, run.trial, run.outcome
        result = CaseResult(passed=run.right, boundary=case.boundary, hidden=case.hidden)
        error: CodeError | None = None
        if outcome is None:
            result.note = "Not run."
        elif run.right:
            result.verdict = "accepted"
        else:
            names = self._loaded.reply.names
            failure = Failure(self._program, outcome, run.traced, trial, names, case.hidden)
            result.verdict, error = explain_failure(failure)
            result.error, result.note = error, error.explanation if error else None
        if case.hidden:
            return result
        result.call, result.expected = clip(trial.call), trial.expected and clip(trial.expected)
        if outcome:
            reply = outcome.reply
            answer = None if outcome.failed else reply.value or reply.shown
            result.got = clip(answer or f"no result: {error.type if error else 'unknown'}")
            printed = (run.traced.reply if outcome.trap and run.traced else reply).output or ""
            result.output = printed.removeprefix(self._loaded.reply.output or "") or None
        return result

    def _with_growth(self, judgement: Judgement) -> Judgement:
        ladder = self._reference.ladder(self._sandbox)
        if len(ladder) < _FEWEST_RUNGS:
            return judgement
        theirs = {rung.size: rung.fuel for rung in ladder}
        allowance = max(_GROWTH_FUEL, 4 * sum(theirs.values()))
        parcels = [rung.parcel for rung in ladder]
        costs = measure(self._sandbox, self._program, parcels, 5 * allowance, allowance)
        yours = dict(zip(theirs, costs, strict=False))
        growth, best = fit_growth(yours), fit_growth(theirs)
        if growth == "O(n)" and sorts_its_input(self._program.code):
            # Linear only where the reference shows that such a sort can be, as of 26 letters.
            growth = growth if best == growth and sorts_its_input(self._problem.reference) else None
        slower = best is not None and is_slower(yours, growth, best)
        judgement.growth = growth
        judgement.growth_chart = GrowthChart(
            points=[GrowthPoint(size=n, yours=yours.get(n), reference=theirs[n]) for n in theirs],
            reference_growth=best,
            slower_than_reference=slower,
            summary=_growth_summary(growth, best, slower),
        )
        required = self._problem.required_growth
        if required and is_slower(yours, growth, required):
            judgement.verdict = "too_slow"
            judgement.message = (
                f"Every answer is right, but this problem asks for {required}, and your code "
                f"grows {f'like {IN_WORDS[growth]}' if growth else 'faster than that'}."
            )
        return judgement


def _hidden_last(runs: list[_Run]) -> list[_Run]:
    """Or a program could keep a hidden case's input, and print it during a visible one."""
    return sorted(runs, key=lambda run: run.case.hidden)


def _growth_summary(yours: Growth | None, best: Growth | None, slower: bool) -> str:
    if yours is None:
        said = "How yours grows is unclear"
    else:
        said = (
            "Yours runs in constant time"
            if yours == "O(1)"
            else f"Yours grows like {IN_WORDS[yours]}"
        )
    if best and slower:
        return f"{said}; this can be done in {IN_WORDS[best]}."
    return f"{said}, as the reference does." if yours and yours == best else f"{said}."
