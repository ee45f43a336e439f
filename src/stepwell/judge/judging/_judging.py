"""Judges a build: the listed cases, then a counterexample search, then large inputs."""

from collections.abc import Sequence

from stepwell.judge.answers import Trial, printed_text, right_answers
from stepwell.judge.explain._output import explain_output
from stepwell.judge.explain.wording import clip, headline
from stepwell.judge.judgement import CaseResult, Counterexample, Judgement
from stepwell.judge.judging._build import Build, Run, hidden_last
from stepwell.judge.judging._scaling import Scaling
from stepwell.judge.problem import Case
from stepwell.judge.reference import Reference
from stepwell.judge.sandbox.pool import Sandbox
from stepwell.judge.steps import FUEL_FLOOR, Outcome

# How many cases may use up their whole budget before the rest are left out.
_RUNAWAY_CASES = 5
_RUNAWAY_FUEL = 20 * FUEL_FLOOR
_SEARCH_FUEL = 3 * FUEL_FLOOR
_SMALLEST = 80


class Judging:
    def __init__(self, sandbox: Sandbox, reference: Reference, build: Build) -> None:
        self._sandbox = sandbox
        self._reference = reference
        self._problem = reference.problem
        self._build = build

    def judge(self, *, cases_only: bool) -> Judgement:
        runs = self._run(self._problem.cases, self._reference.cases(self._sandbox))
        hit_a_limit = any(run.outcome and run.outcome.hit_a_limit for run in runs)
        if cases_only or self._build.refusal or hit_a_limit:
            return self._report(runs)
        known_wrong = not all(run.right for run in runs)
        probes = self._reference.probes(self._sandbox).trials
        if found := self.search(probes, known_wrong=known_wrong):
            return self._report(runs, Run(Case(), *found))
        if known_wrong:
            return self._report(runs)
        scaling = Scaling(self._sandbox, self._reference, self._build)
        judgement = self._report(runs, scaling.find_failure())
        if judgement.verdict == "accepted":
            scaling.add_to(judgement)
        return judgement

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
                if self._problem.reference
                else "Your code ran. This problem has no reference solution to compare with."
            )
        return judgement

    def search(
        self, trials: Sequence[Trial], *, known_wrong: bool = False
    ) -> tuple[Trial, Outcome] | None:
        """A program that is known to be wrong mostly fails on the smallest, so those go alone."""
        for part in [trials[:_SMALLEST], trials[_SMALLEST:]] if known_wrong else [trials]:
            outcomes = self._build.run_probes(part, _SEARCH_FUEL) if part else []
            right = right_answers(self._sandbox, self._problem, part, outcomes, until_wrong=True)
            if not all(right):
                first = right.index(False)
                return part[first], outcomes[first]
        return None

    def _run(self, cases: Sequence[Case], trials: Sequence[Trial]) -> list[Run]:
        runs = [Run(case, trial) for case, trial in zip(cases, trials, strict=True)]
        in_order = hidden_last(runs)
        trials = [run.trial for run in in_order]
        affordable = _RUNAWAY_FUEL // max((trial.step.fuel for trial in trials), default=1)
        outcomes = self._build.run_cases(trials, max(1, min(affordable, _RUNAWAY_CASES)))
        if not self._build.refusal:
            right = right_answers(self._sandbox, self._problem, trials, outcomes)
            for run, outcome, is_right in zip(in_order, outcomes, right, strict=False):
                run.outcome, run.right = outcome, is_right
        return runs

    def _report(self, runs: list[Run], found: Run | None = None, noun: str = "case") -> Judgement:
        passed = sum(run.right for run in runs)
        refusal = self._build.refusal
        is_wrong = not refusal and (passed < len(runs) or found)
        suspects = self._build.watch([*([found] if found else []), *runs]) if is_wrong else []
        judgement = Judgement(
            verdict="accepted",
            passed=passed,
            total=len(runs),
            cases=[self._case_result(run) for run in runs],
            output=self._build.printed,
            caution=self._build.caution,
        )
        if refusal:
            judgement.verdict, judgement.error = refusal
            judgement.message = (
                "Your code does not compile, so no case was run."
                if refusal.error.type == "CompileError"
                else "Your code stopped before any case could run."
            )
            return judgement
        failing = [case for case in judgement.cases if case.failed]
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
            # An explanation may quote values, and is read beside the counterexample.
            if found and first.error and shown.error and shown.error.type == first.error.type:
                judgement.error = shown.error
            judgement.suspicious_lines = suspects
        judgement.message = headline(judgement, noun, found.size if found else None)
        return judgement

    def _case_result(self, run: Run) -> CaseResult:
        case, trial, outcome = run.case, run.trial, run.outcome
        result = CaseResult(passed=run.right, boundary=case.boundary, hidden=case.hidden)
        if outcome is None:
            result.note = "Not run."
        elif run.right:
            result.verdict = "accepted"
        else:
            result.verdict, result.error = self._build.explain(run)
            if self._problem.io == "stdin" and not (result.error or case.hidden):
                result.error = explain_output(trial.expected, outcome.reply.value)
            result.note = result.error.explanation if result.error else None
        if case.hidden:
            return result
        is_program = self._problem.io == "stdin"
        result.call = clip(trial.call) if is_program else self._shown(trial.call)
        result.expected = trial.expected and self._shown(trial.expected)
        if outcome:
            reply = outcome.reply
            answer = None if outcome.failed else reply.value or reply.shown
            why = result.error.title.lower() if result.error else "unknown"
            result.got = self._shown(answer) if answer else f"no result: {why}"
            printed = (run.traced.reply if outcome.trap and run.traced else reply).output or ""
            result.output = printed.removeprefix(self._build.printed or "") or None
        return result

    def _shown(self, data: str) -> str:
        if self._problem.io == "stdin":
            return clip(printed_text(data))
        return self._build.spelled(clip(data))
