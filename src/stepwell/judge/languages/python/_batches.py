"""Crossing into the guest costs more than a small call does, so generated inputs go in batches."""

from collections.abc import Sequence

from stepwell.judge.answers import Trial
from stepwell.judge.sandbox.pool import Sandbox
from stepwell.judge.steps import Outcome, Program, Step, only_answer

_BATCH = 40


def run_in_batches(
    sandbox: Sandbox, program: Program, trials: Sequence[Trial], allowance: int
) -> list[Outcome]:
    """Up to the first that fails."""
    batches = [trials[start : start + _BATCH] for start in range(0, len(trials), _BATCH)]
    steps = [Step("apply", " ".join(trial.step.payload for trial in batch)) for batch in batches]
    _, results = program.run(sandbox, steps, allowance=allowance)
    outcomes: list[Outcome] = []
    for batch, result in zip(batches, results, strict=False):
        if result.trap:
            # A trap loses the whole batch's replies. Run its inputs one by one to see which it was.
            _, singles = program.run(sandbox, [trial.step for trial in batch], allowance=allowance)
            outcomes += map(only_answer, singles)
            break
        outcomes += map(Outcome, result.reply.each[: len(batch)])
        if len(result.reply.each) != len(batch):
            if not (outcomes and outcomes[-1].failed):
                outcomes.append(Outcome(trap="garbled"))
            break
    return outcomes[: len(trials)]
