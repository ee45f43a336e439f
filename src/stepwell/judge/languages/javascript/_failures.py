"""The verdict and the explanation for a run that did not give an answer."""

import re

from stepwell import limits
from stepwell.judge._language import Fault
from stepwell.judge.explain.wording import about_a_slow_loop
from stepwell.judge.judgement import CodeError, Verdict
from stepwell.judge.languages.javascript._exceptions import NO_BASE_CASE, explain_exception
from stepwell.judge.languages.javascript._reports import Report
from stepwell.judge.languages.javascript._results import Results
from stepwell.judge.languages.javascript._source import Source
from stepwell.judge.languages.javascript._syntax import explain_syntax

# A call with many variables takes about this much stack, and a small one half as much.
_FRAME_BYTES = 512
_TOO_LARGE = re.compile(r"string too long|invalid string length|invalid array buffer length")

_TOO_MUCH_MEMORY = (
    f"Your code needs more than {limits.in_words(limits.SANDBOX_MEMORY_BYTES)} of memory. "
    "Look for an array or string that keeps growing, or a table far larger than the input needs."
)
_TOO_MUCH_OUTPUT = (
    "Your code printed more than {}. Look for a console.log inside a loop that never ends, or take "
    "out your debugging prints."
)
_PRINT_LIMITS = {"output": limits.SANDBOX_OUTPUT_BYTES, "answer": limits.SANDBOX_ANSWER_BYTES}


def _fault(verdict: Verdict, type: str, said: str, line: int | None = None) -> Fault:
    return Fault(verdict, CodeError(type=type, line=line, explanation=said))


UNREADABLE = _fault("error", "SandboxError", "Your code left a result that could not be read.")


class Failures:
    def __init__(self, source: Source, results: Results) -> None:
        self._source = source
        self._results = results

    def explain(self, ended: str, report: Report, depth: int, given: str) -> Fault:
        lines = report.lines(self._source.last_line)
        line = lines[0] if lines else None
        match ended, report.kind:
            case "syntax", _:
                return Fault("error", explain_syntax(self._source, report.message, line))
            case "unparsed", _:
                said = "This code is too large or too deeply nested to compile. Make it simpler."
                return _fault("error", "CompileError", said)
            case "fuel", _ if depth <= _FRAME_BYTES * _deepest_plausible(given):
                return self._too_slow(lines)
            case ("fuel" | "stack", _):
                return _fault("error", "RecursionError", NO_BASE_CASE, _recurring(lines))
            case "reply", _:
                return _fault("too_much_output", "OutputLimit", "Your code returned too much data.")
            case "memory", _:
                return _fault("too_much_memory", "MemoryError", _TOO_MUCH_MEMORY, line)
            case "halted", "output" | "answer":
                said = _TOO_MUCH_OUTPUT.format(limits.in_words(_PRINT_LIMITS[report.kind]))
                return _fault("too_much_output", "OutputLimit", said, line)
            case "halted", "exit":
                return _fault("error", "ExitStatus", _exit_words(report.message), line)
            case "thrown", "thrown":
                return self._thrown(report, lines)
            case "thrown", _ if error := self._results.complaint(report):
                return Fault("error", error)
        return UNREADABLE

    def _thrown(self, report: Report, lines: list[int]) -> Fault:
        line = lines[0] if lines else None
        if _TOO_LARGE.fullmatch(report.message):
            return _fault("too_much_memory", "MemoryError", _TOO_MUCH_MEMORY, line)
        if re.search("call stack size|stack overflow", report.message):
            return _fault("error", "RecursionError", NO_BASE_CASE, _recurring(lines))
        return Fault("error", explain_exception(report, line, self._source))

    def _too_slow(self, lines: list[int]) -> Fault:
        line = lines[0] if lines else None
        advice = "Look for a loop that never ends, or for work that is done again and again."
        if len(lines) > 8 and len(set(lines)) < len(lines) / 2:
            line = _recurring(lines)
            advice = "It calls itself a great many times. Is a base case missing, or work repeated?"
        elif loop := self._source.loop_around(lines):
            line, is_while = loop
            if is_while:
                advice = about_a_slow_loop(line)
        said = f"Your code did far more work than this input needs, and was stopped. {advice}"
        return _fault("too_slow", "TooSlow", said, line)


def _deepest_plausible(given: str) -> int:
    """A slow but finite recursion, such as a plain fib(900), goes about as deep as its input."""
    return 200 + 2 * max([len(given), *map(int, re.findall(r"\d{1,9}", given))])


def _recurring(lines: list[int]) -> int | None:
    return max(lines, key=lines.count, default=None)


def _exit_words(status: str) -> str:
    if status == "0":
        return "Your code called process.exit before it had returned an answer. Use return instead."
    return (
        f"Your program ended with the status {status[:20]}, which reports a failure. Let it run to "
        "its end, or call process.exit(0)."
    )
