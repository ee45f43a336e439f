"""A solution on ever larger inputs: whether its answers stay right, and how its work grows."""

from collections.abc import Sequence

from stepwell.judge.answers import right_answers
from stepwell.judge.growth import CLASSES, IN_WORDS, fit_growth, is_slower
from stepwell.judge.judgement import GrowthChart, GrowthPoint, Judgement
from stepwell.judge.judging._build import Build, Run
from stepwell.judge.problem import Case, Growth
from stepwell.judge.reference import Reference, Rung
from stepwell.judge.sandbox.pool import Sandbox
from stepwell.judge.steps import MILLION, Outcome, fuel_budget

_FEWEST_RUNGS = 6
_GROWTH_FUEL = 150 * MILLION
# Twice the input costs even a cubic solution only 8 times the work. Beyond this, it has hung.
_STEEPEST_STEP = 32
# On an input smaller than this, a recursion that runs out of stack has no end.
_DEEP = 1_000
_ANY_SORT: Growth = "O(n log n)"


class Scaling:
    def __init__(self, sandbox: Sandbox, reference: Reference, build: Build) -> None:
        self._sandbox = sandbox
        self._reference = reference
        self._problem = reference.problem
        self._build = build
        self._ladder = reference.ladder(sandbox)
        # Still to be tried. The costliest input is of one shape, whose answer may be guessed.
        self._ordinary = [rung for rung in reference.large(sandbox) if rung not in self._ladder]
        self._best = reference.once(_reference_growth, sandbox)
        self._counts: dict[int, int] = {}
        self._ran_out = False
        self._excused = False

    def find_failure(self) -> Run | None:
        """A slow solution goes only as far as it takes to show its growth."""
        required = self._problem.required_growth
        # One that may be accepted is worth following further.
        references = 1.2 if required else 4
        allowance = max(_GROWTH_FUEL, int(references * sum(rung.fuel for rung in self._ladder)))
        found = self._climb([*self._ladder, *self._ordinary], allowance, 5 * allowance)
        rest = self._ladder[len(self._counts) :]
        if rest and not (found or self._ran_out or self._is_slower(self._slowest_to_finish)):
            found = self._climb(rest)
        if required and self._is_slower(required):
            return found
        # A slow solution gets one more doubling, which takes it past a table of 1,000.
        reach = 2 * max(self._counts, default=0)
        return found or self._climb([rung for rung in self._ordinary if rung.size <= reach])

    def add_to(self, judgement: Judgement) -> None:
        if len(self._ladder) >= _FEWEST_RUNGS and self._build.claims_growth:
            judgement.growth, judgement.growth_chart = self._growth, self._chart()
        required = self._problem.required_growth
        reached = max(self._counts, default=0)
        stopped_short = len(self._counts) < len(self._ladder) and not self._excused
        if required and (self._is_slower(required) or (stopped_short and self._problem.largest)):
            judgement.verdict = "too_slow"
            judgement.message = (
                f"Every answer is right, but this problem asks for {required}, and your code "
                f"{self._why_slow(required, reached)}. Look for a loop inside a loop, or a string "
                "or list that is copied, searched or shifted on every pass."
            )
        elif self._problem.largest and stopped_short:
            judgement.message += f" It was too slow to try beyond size {reached:,}."
        elif self._problem.largest:
            judgement.message += f" So do generated inputs, up to size {reached:,}."

    def _why_slow(self, required: Growth, reached: int) -> str:
        if not self._is_slower(required):
            return f"does too much work to finish beyond size {reached:,}"
        growth = self._growth if self._build.claims_growth else None
        return f"grows {f'like {IN_WORDS[growth]}' if growth else 'faster than that'}"

    def _climb(self, rungs: Sequence[Rung], allowance: int = 0, each: int = 0) -> Run | None:
        trials = [rung.trial(max(each, fuel_budget(rung.fuel))) for rung in rungs]
        allowance = allowance or sum(trial.step.fuel for trial in trials)
        outcomes = self._build.measure(trials, allowance) if trials else []
        right = right_answers(self._sandbox, self._problem, trials, outcomes, until_wrong=True)
        for rung, trial, outcome, is_right in zip(rungs, trials, outcomes, right, strict=False):
            if rung in self._ordinary:
                self._ordinary.remove(rung)
            elif is_right:
                self._counts[rung.size] = outcome.fuel
            if not is_right:
                self._ran_out = True
                run = Run(Case(), trial, outcome, size=rung.size)
                as_large = (size for size in self._counts if size >= rung.size)
                nearest = min(as_large, default=max(self._counts, default=0))
                return run if self._counts_against(run, nearest) else None
        return None

    def _counts_against(self, run: Run, known_size: int) -> bool:
        """Running out of fuel is no fault in itself, if its work at `known_size` foretold it."""
        assert run.outcome is not None
        if (run.size or 0) >= _DEEP and self._build.outgrew_the_sandbox(run.outcome):
            self._excused = True
            return False
        if run.outcome.trap == "fuel":
            return run.trial.step.fuel > _STEEPEST_STEP * self._counts.get(known_size, 0) and (
                self._problem.largest is not None or self._growth != "O(2^n)"
            )
        # With no stated bounds, nobody was told to find room for so large an input.
        return self._problem.largest is not None or not _lacked_room(run.outcome)

    @property
    def _slowest_to_finish(self) -> Growth:
        fair = max(self._best or _ANY_SORT, _ANY_SORT, key=CLASSES.index)
        return self._problem.required_growth or fair

    @property
    def _growth(self) -> Growth | None:
        growth = fit_growth(self._counts)
        if growth == "O(log n)" and self._problem.io == "stdin" and self._best == "O(1)":
            # A larger number has more digits to read and to print.
            barely_grows = max(self._counts.values()) < 1.5 * min(self._counts.values())
            return self._best if barely_grows else growth
        if growth == "O(n)" and self._build.hides_a_sort(self._best):
            return None
        return growth

    @property
    def _summary(self) -> str:
        yours, best = self._growth, self._best
        if yours is None:
            is_nearly_linear = fit_growth(self._counts) == "O(n)"
            said = (
                "Yours grows like n or n log n"
                if is_nearly_linear
                else "How yours grows is unclear"
            )
        elif yours == "O(1)":
            said = "Yours runs in constant time"
        else:
            said = f"Yours grows like {IN_WORDS[yours]}"
        if best and is_slower(self._counts, yours, best):
            return f"{said}; this can be done in {IN_WORDS[best]}."
        return f"{said}, as the reference does." if yours and yours == best else f"{said}."

    def _is_slower(self, than: Growth) -> bool:
        return is_slower(self._counts, fit_growth(self._counts), than)

    def _chart(self) -> GrowthChart:
        slower = self._best is not None and is_slower(self._counts, self._growth, self._best)
        return GrowthChart(
            points=[
                GrowthPoint(size=rung.size, yours=self._counts.get(rung.size), reference=rung.fuel)
                for rung in self._ladder
            ],
            reference_growth=self._best,
            slower_than_reference=slower,
            summary=self._summary,
        )


def _reference_growth(reference: Reference, sandbox: Sandbox) -> Growth | None:
    return fit_growth({rung.size: rung.fuel for rung in reference.ladder(sandbox)})


def _lacked_room(outcome: Outcome) -> bool:
    error = outcome.fault.error if outcome.fault else outcome.reply.error
    return bool(outcome.trap or (error and error.type in ("RecursionError", "MemoryError")))
