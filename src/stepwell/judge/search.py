"""Looks for the smallest generated input on which a program and the reference differ."""

from collections.abc import Sequence

from stepwell.judge.answers import Trial, right_answers
from stepwell.judge.sandbox.pool import Sandbox
from stepwell.judge.steps import FUEL_FLOOR, Outcome, Program, Step

# Crossing into the guest costs more than a small call does, so the inputs go in batches.
_BATCH = 40
_ALLOWANCE = 3 * FUEL_FLOOR
_SMALLEST = 2 * _BATCH


def find_counterexample(
    sandbox: Sandbox, program: Program, trials: Sequence[Trial], *, known_wrong: bool = False
) -> tuple[Trial, Outcome] | None:
    """A program that is known to be wrong mostly fails on the smallest, so those go alone."""
    parts = [trials[:_SMALLEST], trials[_SMALLEST:]] if known_wrong else [trials]
    found = (_first_difference(sandbox, program, part) for part in parts if part)
    return next(filter(None, found), None)


def _first_difference(
    sandbox: Sandbox, program: Program, trials: Sequence[Trial]
) -> tuple[Trial, Outcome] | None:
    assert program.problem is not None
    batches = [trials[start : start + _BATCH] for start in range(0, len(trials), _BATCH)]
    steps = [Step("apply", " ".join(trial.step.payload for trial in batch)) for batch in batches]
    _, results = program.run(sandbox, steps, allowance=_ALLOWANCE)
    outcomes: list[Outcome] = []
    for batch, result in zip(batches, results, strict=False):
        if result.trap:
            # A trap loses the whole batch's replies. Run its inputs one by one to see which it was.
            _, singles = program.run(sandbox, [trial.step for trial in batch], allowance=_ALLOWANCE)
            outcomes += map(only_answer, singles)
            break
        outcomes += map(Outcome, result.reply.each[: len(batch)])
        if len(result.reply.each) != len(batch):
            if not (outcomes and outcomes[-1].failed):
                outcomes.append(Outcome(trap="garbled"))
            break
    outcomes = outcomes[: len(trials)]
    right = right_answers(sandbox, program.problem, trials, outcomes, until_wrong=True)
    if all(right):
        return None
    first = right.index(False)
    return trials[first], outcomes[first]


def only_answer(outcome: Outcome) -> Outcome:
    """The outcome of a step that made a single call, whichever kind of step it was."""
    return Outcome(outcome.reply.each[0], outcome.fuel) if outcome.reply.each else outcome
