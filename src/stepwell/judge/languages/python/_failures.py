"""The verdict and the explanation for one call that did not give the right answer."""

import builtins
import re
from collections.abc import Sequence
from dataclasses import dataclass

from stepwell import limits
from stepwell.judge.answers import Trial, answer_of
from stepwell.judge.explain.wording import about_a_slow_loop, line_of
from stepwell.judge.judgement import CodeError, Verdict
from stepwell.judge.languages.python._exceptions import (
    NO_BASE_CASE,
    explain_exception,
    explain_wrong_name,
)
from stepwell.judge.languages.python._returns import explain_return
from stepwell.judge.languages.python._syntax import explain_syntax
from stepwell.judge.literals import parse_literal
from stepwell.judge.steps import Outcome, Program, Raised, Trace

_SYNTAX = ("SyntaxError", "IndentationError", "TabError", "_IncompleteInputError")

_TOO_MUCH_MEMORY = (
    f"Your code needs more than {limits.in_words(limits.SANDBOX_MEMORY_BYTES)} of memory. "
    "Look for a list or string that keeps growing, or a table far larger than the input needs."
)
_TOO_MUCH_OUTPUT = (
    f"Your code printed more than {limits.in_words(limits.SANDBOX_OUTPUT_BYTES)}. "
    "Look for a print inside a loop that never ends, or take out your debugging prints."
)
_TOO_LONG_AN_ANSWER = (
    f"Your program printed more than {limits.in_words(limits.SANDBOX_ANSWER_BYTES)}. "
    "Look for a print inside a loop that never ends."
)
_EXITED = "Your program ended with an error status. To stop early, call exit() with no argument."
_OUTSIDE = (
    "Your code reached for something that the sandbox does not have, such as a file, the network, "
    "the date, a thread or another program. A solution needs only its arguments."
)


@dataclass(frozen=True)
class Failure:
    program: Program
    outcome: Outcome
    traced: Outcome | None = None
    trial: Trial | None = None
    defined: Sequence[str] = ()
    hidden: bool = False

    @property
    def trace(self) -> Trace | None:
        return self.traced.reply.trace if self.traced else None


def is_limit(outcome: Outcome | None) -> bool:
    return outcome is not None and outcome.hit_a_limit


def explain_failure(failure: Failure) -> tuple[Verdict, CodeError | None]:
    outcome, trial = failure.outcome, failure.trial
    raised = outcome.reply.error
    line = raised.line if raised else None
    problem = failure.program.problem
    is_program = problem is not None and problem.io == "stdin"
    if is_program and raised and raised.type == "OutputLimit" and not outcome.reply.flooded:
        return "too_much_output", _error("OutputLimit", _TOO_LONG_AN_ANSWER, line)
    if outcome.reply.flooded:
        return "too_much_output", _error("OutputLimit", _TOO_MUCH_OUTPUT, line)
    if outcome.trap == "memory" or (raised and raised.type == "MemoryError"):
        return "too_much_memory", _error("MemoryError", _TOO_MUCH_MEMORY, line)
    if outcome.trap:
        return _explain_trap(failure)
    if is_program and raised and raised.type == "SystemExit":
        return "error", _error("ExitStatus", _EXITED, line)
    if raised:
        return "error", _explain_raised(failure, raised)
    if trial is None or trial.expected is None or problem is None or is_program:
        return "wrong_answer", None
    return "wrong_answer", explain_return(
        problem,
        failure.program.code,
        expected=parse_literal(trial.expected),
        got=answer_of(trial, outcome),
        opaque_kind=None if failure.hidden else outcome.reply.kind,
        trace=failure.trace,
    )


def _explain_trap(failure: Failure) -> tuple[Verdict, CodeError]:
    trace, trap = failure.trace, failure.outcome.trap
    stopped_at = trace.stopped_at if trace else []
    if trap == "reply":
        return "too_much_output", _error("OutputLimit", "Your code returned too much data.")
    if trap == "garbled":
        return "error", _error("SandboxError", "Your code left a result that could not be read.")
    if trap == "outside":
        return "error", _error("NotAvailable", _OUTSIDE)
    if trap == "stack" or (trace and trace.depth > _deepest_plausible(failure.trial)):
        return "error", _error(
            "RecursionError", NO_BASE_CASE, stopped_at[-1] if stopped_at else None
        )
    if failure.traced and failure.traced.reply.flooded:
        return "too_much_output", _error("OutputLimit", _TOO_MUCH_OUTPUT)
    return "too_slow", _explain_slowness(failure.program.code, trace)


def _deepest_plausible(trial: Trial | None) -> int:
    """A slow but finite recursion, such as a plain fib(900), goes about as deep as its input."""
    call = trial.call if trial else ""
    return 200 + 2 * max([len(call), *map(int, re.findall(r"\d{1,9}", call.replace("_", "")))])


def _explain_slowness(code: str, trace: Trace | None) -> CodeError:
    said = "Your code did far more work than this input needs, and was stopped."
    if trace is None or not trace.stopped_at:
        return _error("TooSlow", f"{said} Look for a loop that never ends.")
    if trace.depth > 8:
        advice = "It calls itself a great many times. Is a base case missing, or work repeated?"
        return _error("TooSlow", f"{said} {advice}", trace.stopped_at[-1])
    # Where it stopped comes first: a loop on a single line, or outside any function, has no count.
    candidates = [trace.stopped_at[0], *sorted(trace.counts, key=lambda n: -trace.counts[n])]
    loops = [n for n in candidates if line_of(code, n).lstrip().startswith(("while", "for "))]
    busy = [n for n in loops if n and trace.counts.get(n, 0) > 100]
    line = next(iter(sorted(busy, key=lambda n: "while" not in line_of(code, n)) or loops), None)
    if line and "while" in line_of(code, line):
        advice = about_a_slow_loop(line)
    else:
        advice = "Look for a loop that never ends, or for work that is done again and again."
    return _error("TooSlow", f"{said} {advice}", line or trace.stopped_at[0])


def _explain_raised(failure: Failure, raised: Raised) -> CodeError:
    code = failure.program.code
    if failure.hidden:
        # The exception's own name and words are the program's to choose, and could carry the input.
        raised = Raised(
            type=raised.type if raised.type in code or _is_built_in(raised) else "Error",
            line=raised.line,
        )
    elif raised.type in _SYNTAX and failure.trial is None:
        return explain_syntax(code, raised)
    elif raised.type == "NameError" and raised.line is None:
        cases = failure.program.problem.cases if failure.program.problem else ()
        called = {case.call.partition("(")[0].strip() for case in cases}
        return explain_wrong_name(code, raised, sorted(set(failure.defined) - called))
    return explain_exception(code, raised)


def _is_built_in(raised: Raised) -> bool:
    return hasattr(builtins, raised.type) or raised.type in ("InputNotAvailable", "BadStructure")


def _error(type: str, explanation: str, line: int | None = None) -> CodeError:
    return CodeError(type=type, line=line, explanation=explanation)
