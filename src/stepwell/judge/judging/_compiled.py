"""The build of a language whose harness takes and gives text."""

import json
from collections.abc import Sequence

from stepwell.judge._executable import Executable, Fault, Input, Ran
from stepwell.judge._spelling import in_c_spelling
from stepwell.judge.answers import Trial
from stepwell.judge.judgement import CodeError, Verdict
from stepwell.judge.judging._build import Build, Run
from stepwell.judge.problem import Growth
from stepwell.judge.reference import Reference
from stepwell.judge.sandbox.pool import Sandbox
from stepwell.judge.steps import Outcome, Reply, Trap

_LIMITS: dict[Verdict, Trap] = {
    "too_slow": "fuel",
    "too_much_memory": "memory",
    "too_much_output": "reply",
}
_GARBLED = Fault(
    "error",
    CodeError(type="SandboxError", explanation="Your code left a result that could not be read."),
)


class CompiledBuild(Build):
    def __init__(
        self,
        sandbox: Sandbox,
        reference: Reference,
        made: Executable | Fault,
        *,
        claims_growth: bool,
        may_sort: bool,
    ) -> None:
        self._sandbox = sandbox
        self._reference = reference
        self._made = made
        self._is_program = reference.problem.io == "stdin"
        self.refusal = made if isinstance(made, Fault) else None
        self.caution = getattr(made, "caution", None)
        self.claims_growth = claims_growth
        self._may_sort = may_sort

    def run_cases(self, trials: Sequence[Trial], runaways: int) -> list[Outcome]:
        return self._run(trials, sum(trial.step.fuel for trial in trials), runaways, listed=True)

    def run_probes(self, trials: Sequence[Trial], allowance: int) -> list[Outcome]:
        return self._run(trials, allowance, 1, listed=False)

    measure = run_probes

    def explain(self, run: Run) -> tuple[Verdict, CodeError | None]:
        assert run.outcome is not None
        verdict, error = run.outcome.fault or ("wrong_answer", run.outcome.remark)
        if error and run.case.hidden:
            # The words are the program's to choose, and could carry the input.
            said = (
                f"{error.title}, on a hidden case. Try inputs of your own like the edge it names."
            )
            plain = said if run.case.boundary else f"{error.title}, on a hidden case."
            error = CodeError(type=error.type, line=error.line, explanation=plain)
        return verdict, error

    def hides_a_sort(self, reference_growth: Growth | None) -> bool:
        return self._may_sort or reference_growth == "O(n log n)"

    def spelled(self, data: str) -> str:
        return in_c_spelling(data)

    def _run(
        self, trials: Sequence[Trial], allowance: int, limits_hit: int, *, listed: bool
    ) -> list[Outcome]:
        if isinstance(self._made, Fault):
            return []
        texts = self._reference.as_text(self._sandbox, trials)
        inputs = [Input(text, trial.step.fuel) for text, trial in zip(texts, trials, strict=True)]
        outcomes: list[Outcome] = []
        # One reply may not have room for them all.
        while len(outcomes) < len(inputs) and allowance > 0 and limits_hit > 0:
            rest = inputs[len(outcomes) :]
            ran = self._made.run(
                rest, allowance=allowance, limits_hit=limits_hit, keep_output=listed
            )
            more = [self._outcome(each) for each in ran[: len(rest)] or [Ran(fault=_GARBLED)]]
            outcomes += more
            allowance -= sum(outcome.fuel for outcome in more)
            limits_hit -= sum(bool(each.trap or (each.failed and not listed)) for each in more)
        return outcomes

    def _outcome(self, ran: Ran) -> Outcome:
        fault, value = ran.fault, None
        if not fault:
            try:
                answer = ran.answer or ""
                value = repr(answer if self._is_program else json.loads(answer))
            except (ValueError, RecursionError):
                fault = _GARBLED
        reply = Reply.model_construct(value=value, output=ran.output or None, **_NOTHING_ELSE)
        trap = _LIMITS.get(fault.verdict) if fault else None
        return Outcome(reply, ran.work, trap, fault, ran.remark)


# Given outright, as working out a model's defaults costs more than a small call does.
_NOTHING_ELSE = Reply().model_dump(exclude={"value", "output"})
