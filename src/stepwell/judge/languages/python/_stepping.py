"""One call, recorded line by line with its variables."""

from pydantic import BaseModel

from stepwell import limits
from stepwell.judge.judgement import CodeError
from stepwell.judge.languages.python._failures import Failure, explain_failure
from stepwell.judge.reference import Reference
from stepwell.judge.sandbox.pool import Sandbox
from stepwell.judge.steps import FUEL_FLOOR, Moment, Program, Step


class Walkthrough(BaseModel):
    moments: list[Moment]
    """Each is just before its line runs, or as its function returns or raises."""
    cut_short: bool
    error: CodeError | None


def step_through(sandbox: Sandbox, reference: Reference, code: str, call: str) -> Walkthrough:
    program = Program(code, reference.problem)
    trial = reference.own_input(sandbox, call)
    step = Step("replay", f"{limits.STEPPED_LINES} {trial.step.payload}", 5 * FUEL_FLOOR)
    loaded, outcomes = program.run(sandbox, [step])
    outcome = loaded if loaded.failed else outcomes[0]
    lines = code.count("\n") + 1
    moments = [each for each in outcome.reply.moments[: limits.STEPPED_LINES] if each.line <= lines]
    cut_short = len(moments) == limits.STEPPED_LINES
    error = None
    if outcome.failed and not cut_short:
        failure = Failure(
            program, outcome, None, None if loaded.failed else trial, loaded.reply.names
        )
        _, error = explain_failure(failure)
    return Walkthrough(moments=moments, cut_short=cut_short, error=error)
