"""A Python submission. It runs on the judge's own image, which can also watch it line by line."""

from collections.abc import Sequence

from stepwell.judge._executable import Fault
from stepwell.judge.answers import Trial
from stepwell.judge.judgement import CodeError, Verdict
from stepwell.judge.judging._build import Build, Run, hidden_last
from stepwell.judge.judging._judging import Judging
from stepwell.judge.languages.python._batches import run_in_batches
from stepwell.judge.languages.python._exceptions import THROUGH_A_BUILT_IN
from stepwell.judge.languages.python._failures import Failure, explain_failure
from stepwell.judge.languages.python._sorting import sorts_its_input
from stepwell.judge.languages.python._suspicion import suspicious_lines
from stepwell.judge.problem import Growth
from stepwell.judge.reference import Reference
from stepwell.judge.sandbox.pool import Sandbox
from stepwell.judge.steps import FUEL_FLOOR, Outcome, Program, in_parts, only_answer

_TRACE_STEPS = 4_000
_TRACED_CASES = 40


class PythonBuild(Build):
    def __init__(self, sandbox: Sandbox, program: Program) -> None:
        self._sandbox = sandbox
        self._program = program
        self._names: Sequence[str] = ()

    def run_cases(self, trials: Sequence[Trial], runaways: int) -> list[Outcome]:
        outcomes: list[Outcome] = []
        for part in in_parts(trials, lambda trial: len(trial.expected or "")):
            steps = [trial.step for trial in part]
            loaded, more = self._program.run(self._sandbox, steps, traps=runaways, keep_output=True)
            self._names, self.printed = loaded.reply.names, loaded.reply.output
            if loaded.failed:
                self._refuse(loaded)
            outcomes += map(only_answer, more)
            runaways -= sum(bool(outcome.trap) for outcome in more)
            if loaded.failed or runaways <= 0 or len(more) < len(part):
                break
        return outcomes

    def run_probes(self, trials: Sequence[Trial], allowance: int) -> list[Outcome]:
        return run_in_batches(self._sandbox, self._program, trials, allowance)

    def measure(self, trials: Sequence[Trial], allowance: int) -> list[Outcome]:
        return self._program.measure(self._sandbox, [trial.step for trial in trials], allowance)

    def explain(self, run: Run) -> tuple[Verdict, CodeError | None]:
        assert run.outcome is not None
        return explain_failure(
            Failure(self._program, run.outcome, run.traced, run.trial, self._names, run.case.hidden)
        )

    def watch(self, runs: Sequence[Run]) -> list[int]:
        """Run again, watched, to learn the lines run and what a trapped call had printed."""
        # The watcher would stop a large input long before its end, unless it has hung.
        worth_it = (run for run in runs if run.outcome and (run.outcome.trap or not run.size))
        chosen = hidden_last(sorted(worth_it, key=lambda run: run.right)[:_TRACED_CASES])
        self._watch(chosen, _TRACE_STEPS)
        # Lines that each do much work use up the fuel before the watcher stops them.
        if costly := [run for run in chosen if run.traced and run.traced.trap == "fuel"]:
            self._watch(costly, _TRACE_STEPS // 6)
        lines: dict[bool, list[set[int]]] = {True: [], False: []}
        for run in runs:
            if run.traced and run.traced.reply.trace:
                lines[run.right].append(set(run.traced.reply.trace.counts))
        last_line = self._program.code.count("\n") + 1
        return [line for line in suspicious_lines(lines[True], lines[False]) if line <= last_line]

    def outgrew_the_sandbox(self, outcome: Outcome) -> bool:
        error = outcome.reply.error
        return bool(
            error and error.type == "RecursionError" and THROUGH_A_BUILT_IN in error.message
        )

    def hides_a_sort(self, reference_growth: Growth | None) -> bool:
        """A sort can be linear, as of 26 letters, but only where the reference shows that."""
        problem = self._program.problem
        return sorts_its_input(self._program.code) and not (
            problem and reference_growth == "O(n)" and sorts_its_input(problem.reference)
        )

    def _watch(self, runs: list[Run], lines: int) -> None:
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

    def _refuse(self, loaded: Outcome) -> None:
        traced = None
        if loaded.trap:
            traced, _ = self._program.run(
                self._sandbox, [], keep_output=True, trace_steps=_TRACE_STEPS
            )
        verdict, error = explain_failure(Failure(self._program, loaded, traced))
        assert error is not None
        self.refusal, self.printed = Fault(verdict, error), (traced or loaded).reply.output


class PythonJudging(Judging):
    def __init__(self, sandbox: Sandbox, reference: Reference, code: str) -> None:
        build = PythonBuild(sandbox, Program(code, reference.problem))
        super().__init__(sandbox, reference, build)


def find_counterexample(
    sandbox: Sandbox, program: Program, trials: Sequence[Trial], *, known_wrong: bool = False
) -> tuple[Trial, Outcome] | None:
    assert program.problem is not None
    judging = PythonJudging(sandbox, Reference(program.problem), program.code)
    return judging.search(trials, known_wrong=known_wrong)
